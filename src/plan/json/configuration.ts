import { withoutKeys } from '../address.js';
import { MANAGED_GROUP_PATHS } from '../cluster.js';
import { type Change, CLUSTER, creates, isEmrType, type Origin, type Plan } from '../model.js';
import { isAttributes, leavesOf, listAt, schemaName, textAt, type Value, valueAt } from '../value.js';
import type { JsonCursor, Span } from './cursor.js';

const TRACED_PATHS = [['release_label'], ...MANAGED_GROUP_PATHS];

/** Where the parts of one module's configuration lie. */
interface Module {
  prefix: string;
  parent?: Module;
  children: Map<string, Module>;
  /** `variables`, `outputs`, and the caller's `expressions`. */
  parts: Map<string, Span>;
}

/** Reads the plan's `configuration`, and gives the clusters that the plan creates their `origins`. */
export function readConfiguration(
  cursor: JsonCursor,
  span: Span | undefined,
  changes: Change[],
  variables: Plan['variables'],
): Pick<Plan, 'providerConstraints' | 'secrets'> {
  if (!span) return { providerConstraints: [], secrets: [] };
  const newClusters = changes.filter((change) => change.type === CLUSTER && creates(change));
  const reader = new ConfigurationReader(
    cursor,
    new Set(newClusters.map(({ address }) => withoutKeys(address))),
    variables,
  );
  const needsModules = changes.some(({ type }) => isEmrType(type));

  let providers: Value = null;
  cursor.position = span.start;
  for (const key of cursor.members()) {
    if (key === 'provider_config') providers = cursor.value() as Value;
    else if (key === 'root_module' && needsModules) reader.readModule(reader.root);
    else cursor.skip();
    if (providers && !needsModules) break;
  }
  for (const cluster of newClusters) cluster.origins = reader.origins(cluster.address);
  return { providerConstraints: awsConstraints(providers), secrets: reader.secrets() };
}

function awsConstraints(providers: Value): string[] {
  return Object.values(isAttributes(providers) ? providers : {})
    .filter((provider) => /(^|\/)aws$/.test(textAt(provider, 'full_name') ?? textAt(provider, 'name') ?? ''))
    .flatMap((provider) => textAt(provider, 'version_constraint') ?? []);
}

class ConfigurationReader {
  readonly root: Module = { prefix: '', children: new Map(), parts: new Map() };
  private readonly resources = new Map<string, { module: Module; expressions: Value }>();
  private readonly parsed = new Map<Span, Value>();

  constructor(
    private readonly cursor: JsonCursor,
    private readonly wanted: Set<string>,
    private readonly variables: Plan['variables'],
  ) {}

  readModule(module: Module): void {
    for (const key of this.cursor.members()) {
      if (key === 'resources') for (const span of this.cursor.elements()) this.readResource(module, span);
      else if (key === 'module_calls') for (const name of this.cursor.members()) this.readCall(module, name);
      else module.parts.set(key, this.cursor.skip());
    }
  }

  origins(address: string): Map<string, Origin> | undefined {
    const resource = this.resources.get(withoutKeys(address));
    if (!resource) return undefined;
    const { module, expressions } = resource;
    return new Map(TRACED_PATHS.map((path) => [schemaName(path), this.follow(module, valueAt(expressions, path))]));
  }

  secrets(): string[] {
    const declared = this.part(this.root, 'variables');
    return Object.entries(this.variables)
      .filter(([name]) => valueAt(declared, [name, 'sensitive']) === true)
      .flatMap(([, value]) => leavesOf(value))
      .flatMap((leaf) => textAt(leaf) ?? []);
  }

  private readResource(module: Module, span: Span): void {
    const address = /^\{\s*"address"\s*:\s*"([^"\\]*)"/.exec(this.cursor.text(span, 256))?.[1];
    if (address === undefined || !this.wanted.has(module.prefix + address)) return;
    const expressions = valueAt(this.cursor.parse(span) as Value, ['expressions']);
    this.resources.set(module.prefix + address, { module, expressions });
  }

  private readCall(parent: Module, name: string): void {
    const child: Module = { prefix: `${parent.prefix}module.${name}.`, parent, children: new Map(), parts: new Map() };
    parent.children.set(name, child);
    for (const key of this.cursor.members()) {
      if (key === 'module') this.readModule(child);
      else child.parts.set(key, this.cursor.skip());
    }
  }

  /** Follows references through variables and module outputs. The section has no locals and no dynamic blocks. */
  private follow(module: Module, expression: Value, seen = new Set<string>()): Origin {
    const origin: Origin = { references: [], readsGivenVariable: false };
    for (const reference of listAt(expression, 'references')) {
      if (typeof reference !== 'string' || seen.has(module.prefix + reference)) continue;
      seen.add(module.prefix + reference);
      const [first = '', second = '', third = ''] = withoutKeys(reference).split('.');
      if (first === 'var' && module.parent) {
        const argument = valueAt(this.part(module, 'expressions'), [second]);
        const inner = this.follow(module.parent, argument, seen);
        origin.references.push(...inner.references);
        origin.readsGivenVariable ||=
          inner.readsGivenVariable || inner.references.length > 0 || valueAt(argument, ['constant_value']) !== null;
      } else if (first === 'var') {
        origin.readsGivenVariable ||= (this.variables[second] ?? null) !== null;
      } else if (first === 'module') {
        const child = module.children.get(second);
        const output = child ? valueAt(this.part(child, 'outputs'), [third, 'expression']) : null;
        origin.references.push(...(child && output ? this.follow(child, output, seen).references : []));
      } else {
        origin.references.push(module.prefix + [first, second, ...(first === 'data' ? [third] : [])].join('.'));
      }
    }
    return origin;
  }

  private part(module: Module, name: string): Value {
    const span = module.parts.get(name);
    if (span && !this.parsed.has(span)) this.parsed.set(span, this.cursor.parse(span) as Value);
    return (span && this.parsed.get(span)) ?? null;
  }
}
