import { once, recentlyMemoised } from '../../base/memo.js';
import { REGION_NAME } from '../../provider/arn.js';
import { COMPUTED_SETTINGS, NETWORK_PATHS } from '../../provider/cluster-paths.js';
import { modulePrefix, namesInReference, parseAddress, withoutKeys } from '../address.js';
import type { AwsProvider, Dependencies, Plan, ArgumentSources } from '../model.js';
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
const DEFAULT_PROVIDER: AwsProvider = { key: 'aws', region: undefined, setsRegion: false };

/** The plan's `configuration`. One pass notes where its parts lie, and few of them are ever parsed. */
export class Configuration {
  providerConstraints: string[] = [];
  variables: Plan['variables'] = {};
  private providerBlocks: [key: string, block: Value][] = [];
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
    const { module, expressions = null } = this.declarationOf(cluster) ?? {};
    if (!module) return undefined;
    return new Map(
      [['release_label'], ...COMPUTED_SETTINGS, ...NETWORK_PATHS].flatMap((path) => {
        const references = referencesIn(expressions, path);
        if (!references) return [];
        const { addresses, readsGivenVariable } = this.follow(module, references);
        return [[schemaName(path), { references: blocksOf(addresses), readsGivenVariable }] as const];
      }),
    );
  }

  references(address: string, path: Path = []): string[] | undefined {
    const declaration = this.declarationOf(address);
    const references = declaration && referencesIn(declaration.expressions, path);
    return references && blocksOf(this.follow(declaration.module, references).addresses);
  }

  sources(address: string, path: Path): ArgumentSources | undefined {
    const declaration = this.declarationOf(address);
    const references = declaration && referencesIn(declaration.expressions, path);
    if (!references) return undefined;
    const iterated = references.some((it) => it.startsWith('each.value'))
      ? (referencesIn(declaration.forEach) ?? [])
      : [];
    const calls = parseAddress(modulePrefix(address)).map(({ text }) => text);
    return this.follow(declaration.module, [...references, ...iterated], calls);
  }

  providerOf(address: string): AwsProvider | undefined {
    const key = this.declarationOf(address)?.provider;
    const [only = DEFAULT_PROVIDER, ...others] = this.awsProviders();
    return others.length === 0 ? only : this.awsProviders().find((provider) => provider.key === key);
  }

  outputsFrom(call: string, address: string): string[] | undefined {
    const module = this.moduleOf(`${call}.`);
    if (!module) return undefined;
    const outputs = this.part(module, 'outputs');
    return Object.keys(isAttributes(outputs) ? outputs : {}).filter((name) => {
      const references = referencesIn(valueAt(outputs, [name, 'expression'])) ?? [];
      return blocksOf(this.follow(module, references).addresses).includes(withoutKeys(address));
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
    this.providerBlocks = aws.filter(
      ([, provider]) => valueAt(provider, ['expressions']) ?? !valueAt(provider, ['module_address']),
    );
  }

  private readonly awsProviders = once(() =>
    this.providerBlocks.map(([key, block]): AwsProvider => {
      const expression = valueAt(block, ['expressions', 'region']);
      const isInRoot = valueAt(block, ['module_address']) === null;
      const variable = isInRoot && /^var\.([\w-]+)$/.exec(referencesIn(expression)?.join() ?? '')?.[1];
      const region = variable ? textAt(this.variables, variable) : textAt(expression, 'constant_value');
      const isUsable = region !== undefined && REGION_NAME.test(region) && !this.secrets().includes(region);
      return { key, region: isUsable ? region : undefined, setsRegion: expression !== null };
    }),
  );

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
        : { module: this.root, expressions, forEach: null, provider: undefined, hasProvisioner: false };
    }
    const module = this.moduleOf(address);
    const span = module && this.resourcesIn(module).get(withoutKeys(address).slice(module.prefix.length));
    if (!span) return undefined;
    const resource = this.cursor.parse(span) as Value;
    const expressions = valueAt(resource, ['expressions']) ?? {};
    const hasProvisioner = listAt(resource, 'provisioners').length > 0;
    const forEach = valueAt(resource, ['for_each_expression']);
    return { module, expressions, forEach, provider: textAt(resource, 'provider_config_key'), hasProvisioner };
  });

  private resourcesIn(module: Module): Map<string, Span> {
    const list = module.parts.get('resources');
    const addressAt = (span: Span) => /^\{\s*"address"\s*:\s*"([^"\\]*)"/.exec(this.cursor.text(span, 256))?.[1] ?? '';
    return (module.resources ??= new Map(list && this.cursor.elementsAt(list).map((span) => [addressAt(span), span])));
  }

  /**
   * Follows references through variables and module outputs. The section has no locals and no dynamic blocks.
   * `calls` leads to the module, and may have instance keys.
   */
  private follow(start: Module, references: string[], calls = parseAddress(start.prefix).map(({ text }) => text)) {
    const found = { addresses: [] as string[], readsGivenVariable: false, isConditional: false };
    const seen = new Set<string>();

    const visit = (module: Module, calls: string[], references: string[]): void => {
      const subjects = subjectsOf(references);
      const inputs = new Set(subjects.map((names) => names.join()).filter((name) => !/^(count|each),/.test(name)));
      found.isConditional ||= inputs.size > 1 && subjects.some(([kind]) => kind === 'var' || kind === 'local');
      for (const names of subjects) {
        const address = [...calls, ...names].join('.');
        if (seen.has(address)) continue;
        seen.add(address);
        const [kind, name = '', output] = names;
        if (kind === 'var' && module.parent) {
          const argument = valueAt(this.part(module, 'expressions'), [name]);
          const { length } = found.addresses;
          visit(module.parent, calls.slice(0, -1), referencesIn(argument) ?? []);
          found.readsGivenVariable ||=
            found.addresses.length > length || valueAt(argument, ['constant_value']) !== null;
        } else if (kind === 'var') {
          found.readsGivenVariable ||= valueAt(this.variables, [name]) !== null;
        } else if (kind === 'module' && output) {
          const child = module.children.get(withoutKeys(name));
          const inner = child && referencesIn(valueAt(this.part(child, 'outputs'), [output, 'expression']));
          if (inner) visit(child, [...calls, `module.${name}`], inner);
        } else {
          found.addresses.push(address);
        }
      }
    };
    visit(start, calls, references);
    return found;
  }

  private part(module: Module, name: string): Value {
    const span = module.parts.get(name);
    if (span && !this.parsed.has(span)) this.parsed.set(span, this.cursor.parse(span) as Value);
    return (span && this.parsed.get(span)) ?? null;
  }
}

/** The names of each resource, data source, variable or output that is referred to. Only blocks keep their keys. */
function subjectsOf(references: string[]): string[][] {
  // Terraform follows each reference with its shorter forms. A module alone, as for `module.a[var.key].id`, hides the output.
  const isShorterForm = (reference: string, index: number) =>
    ['.', '['].some((next) => references[index - 1]?.startsWith(reference + next));
  return references
    .filter((reference, index) => !isShorterForm(reference, index))
    .map((reference) => {
      const [kind = '', name = '', third] = namesInReference(reference);
      if (['var', 'local', 'each'].includes(kind)) return [kind, withoutKeys(name)];
      return third && ['data', 'module'].includes(kind) ? [kind, name, withoutKeys(third)] : [kind, name];
    });
}

function blocksOf(addresses: string[]): string[] {
  return [...new Set(addresses.map(withoutKeys))];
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
