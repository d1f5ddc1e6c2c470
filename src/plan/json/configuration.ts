import { recentlyMemoised } from '../../base/memo.js';
import { COMPUTED_SETTINGS, NETWORK_PATHS } from '../../provider/cluster-paths.js';
import { modulePrefix, parseAddress, withoutKeys } from '../address.js';
import type { AwsProvider, Dependencies, Plan } from '../model.js';
import { isAttributes, leavesOf, listAt, type Path, schemaName, textAt, type Value, valueAt } from '../value.js';
import type { JsonCursor, Span } from './cursor.js';

/** Where the parts of one module's configuration lie. */
interface Module {
  prefix: string;
  parent?: Module;
  children: Map<string, Module>;
  /** `resources`, `variables` and `outputs`, and the caller's `source` and `expressions`. */
  parts: Map<string, Span>;
  /** By address within the module. Filled when the first one is asked for. */
  resources?: Map<string, Span>;
}

const OUTPUT = 'output.';
/** Terraform uses it where the configuration has no `provider` block. */
const DEFAULT_PROVIDER: AwsProvider = { key: 'aws', region: undefined };

/** The plan's `configuration`. One pass notes where its parts lie, and few of them are ever parsed. */
export class Configuration {
  providerConstraints: string[] = [];
  variables: Plan['variables'] = {};
  private awsProviders: AwsProvider[] = [];
  private readonly root: Module = { prefix: '', children: new Map(), parts: new Map() };
  private readonly parsed = new Map<Span, Value>();

  constructor(private readonly cursor: JsonCursor) {}

  survey(): void {
    for (const key of this.cursor.members()) {
      if (key === 'provider_config') this.readProviders(this.cursor.value() as Value);
      else if (key === 'root_module') this.readModule(this.root);
      else this.cursor.skip();
    }
  }

  dependenciesOf(cluster: string): Map<string, Dependencies> | undefined {
    const { module, expressions } = this.declarationOf(cluster) ?? {};
    if (!module) return undefined;
    return new Map(
      [['release_label'], ...COMPUTED_SETTINGS, ...NETWORK_PATHS].flatMap((path) => {
        const references = referencesIn(expressions ?? null, path);
        return references ? [[schemaName(path), this.follow(module, references)] as const] : [];
      }),
    );
  }

  references(address: string, path: Path = []): string[] | undefined {
    const declaration = this.declarationOf(address);
    const references = declaration && referencesIn(declaration.expressions, path);
    return references && [...new Set(this.follow(declaration.module, references).references)];
  }

  providerOf(address: string): AwsProvider | undefined {
    const key = this.declarationOf(address)?.provider;
    const [only = DEFAULT_PROVIDER, ...others] = this.awsProviders;
    return others.length === 0 ? only : this.awsProviders.find((provider) => provider.key === key);
  }

  outputsFrom(call: string, address: string): string[] | undefined {
    const module = this.moduleOf(`${call}.`);
    if (!module) return undefined;
    const outputs = this.part(module, 'outputs');
    return Object.keys(isAttributes(outputs) ? outputs : {}).filter((name) => {
      const references = referencesIn(valueAt(outputs, [name, 'expression'])) ?? [];
      return this.follow(module, references).references.includes(withoutKeys(address));
    });
  }

  hasProvisioner(address: string): boolean | undefined {
    return this.declarationOf(address)?.hasProvisioner;
  }

  moduleSource(address: string): string | undefined {
    const module = this.moduleOf(address);
    return module && textAt(this.part(module, 'source'));
  }

  secrets(): string[] {
    const declared = this.part(this.root, 'variables');
    return Object.entries(this.variables)
      .filter(([name]) => valueAt(declared, [name, 'sensitive']) === true)
      .flatMap(([, value]) => leavesOf(value))
      .flatMap((leaf) => textAt(leaf) ?? []);
  }

  private readProviders(providers: Value): void {
    const aws = Object.entries(isAttributes(providers) ? providers : {}).filter(([, provider]) =>
      /(^|\/)aws$/.test(textAt(provider, 'full_name') ?? textAt(provider, 'name') ?? ''),
    );
    this.providerConstraints = aws.flatMap(([, provider]) => textAt(provider, 'version_constraint') ?? []);
    // A module that only requires the provider has an entry too, with no expressions.
    this.awsProviders = aws
      .filter(([, provider]) => valueAt(provider, ['expressions']) ?? !valueAt(provider, ['module_address']))
      .map(([key, provider]) => ({ key, region: textAt(provider, 'expressions', 'region', 'constant_value') }));
  }

  private readModule(module: Module): void {
    for (const key of this.cursor.members()) {
      if (key === 'module_calls') for (const name of this.cursor.members()) this.readCall(module, name);
      else module.parts.set(key, this.cursor.skip());
    }
  }

  private readCall(parent: Module, name: string): void {
    const child: Module = { prefix: `${parent.prefix}module.${name}.`, parent, children: new Map(), parts: new Map() };
    parent.children.set(name, child);
    for (const key of this.cursor.members()) {
      if (key === 'module') this.readModule(child);
      else child.parts.set(key, this.cursor.skip());
    }
  }

  private moduleOf(address: string): Module | undefined {
    const calls = parseAddress(modulePrefix(address));
    return calls.reduce<Module | undefined>((module, { name }) => module?.children.get(name), this.root);
  }

  private readonly declarationOf = recentlyMemoised((address: string) => {
    if (address.startsWith(OUTPUT)) {
      const expressions = valueAt(this.part(this.root, 'outputs'), [address.slice(OUTPUT.length), 'expression']);
      return expressions === null
        ? undefined
        : { module: this.root, expressions, provider: undefined, hasProvisioner: false };
    }
    const module = this.moduleOf(address);
    const span = module && this.resourcesIn(module).get(withoutKeys(address).slice(module.prefix.length));
    if (!span) return undefined;
    const resource = this.cursor.parse(span) as Value;
    const expressions = valueAt(resource, ['expressions']) ?? {};
    const hasProvisioner = listAt(resource, 'provisioners').length > 0;
    return { module, expressions, provider: textAt(resource, 'provider_config_key'), hasProvisioner };
  });

  private resourcesIn(module: Module): Map<string, Span> {
    const list = module.parts.get('resources');
    const addressAt = (span: Span) => /^\{\s*"address"\s*:\s*"([^"\\]*)"/.exec(this.cursor.text(span, 256))?.[1] ?? '';
    return (module.resources ??= new Map(list && this.cursor.elementsAt(list).map((span) => [addressAt(span), span])));
  }

  /** Follows references through variables and module outputs. The section has no locals and no dynamic blocks. */
  private follow(module: Module, references: string[], seen = new Set<string>()): Dependencies {
    const dependencies: Dependencies = { references: [], readsGivenVariable: false };
    const names = references.map(withoutKeys);
    for (const reference of names) {
      if (seen.has(module.prefix + reference)) continue;
      seen.add(module.prefix + reference);
      const [first = '', second = '', third = ''] = reference.split('.');
      if (first === 'var' && module.parent) {
        const argument = valueAt(this.part(module, 'expressions'), [second]);
        const inner = this.follow(module.parent, referencesIn(argument) ?? [], seen);
        dependencies.references.push(...inner.references);
        dependencies.readsGivenVariable ||=
          inner.readsGivenVariable || inner.references.length > 0 || valueAt(argument, ['constant_value']) !== null;
      } else if (first === 'var') {
        dependencies.readsGivenVariable ||= valueAt(this.variables, [second]) !== null;
      } else if (first === 'module' && third) {
        const child = module.children.get(second);
        const output = child && referencesIn(valueAt(this.part(child, 'outputs'), [third, 'expression']));
        if (output) dependencies.references.push(...this.follow(child, output, seen).references);
      } else if (first !== 'module' || !names.some((name) => name.startsWith(`${reference}.`))) {
        // Terraform lists a module beside each of its outputs. Alone, as for `module.a[var.key].id`, it hides the output.
        dependencies.references.push(module.prefix + [first, second, ...(first === 'data' ? [third] : [])].join('.'));
      }
    }
    return dependencies;
  }

  private part(module: Module, name: string): Value {
    const span = module.parts.get(name);
    if (span && !this.parsed.has(span)) this.parsed.set(span, this.cursor.parse(span) as Value);
    return (span && this.parsed.get(span)) ?? null;
  }
}

/** The references at or below a path, from all blocks of a name. Undefined inside a missing block, which may be dynamic. */
function referencesIn(node: Value, path: Path = []): string[] | undefined {
  const [name, ...rest] = path.filter((step) => typeof step === 'string');
  if (Array.isArray(node)) return node.flatMap((block) => referencesIn(block, path) ?? []);
  if (!isAttributes(node)) return name === undefined ? [] : undefined;
  if (Array.isArray(node.references) || 'constant_value' in node) {
    return listAt(node, 'references').filter((reference) => typeof reference === 'string');
  }
  return name === undefined ? referencesIn(Object.values(node)) : referencesIn(valueAt(node, [name]), rest);
}
