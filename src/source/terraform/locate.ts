import { posix } from 'node:path';
import { recentlyMemoised } from '../../base/memo.js';
import { type AddressStep, parseAddress } from '../../plan/address.js';
import type { Path, Value } from '../../plan/value.js';
import { isSet, tableOf } from '../../provider/tables.js';
import type { Token } from '../hcl/syntax.js';
import { moduleUnread } from '../unread.js';
import { anyMember, elementsOf, member } from '../values/collections.js';
import { fit, Fit } from '../values/fit.js';
import { across, known, maybeFrom, selectedBy, type Traced, unknown, via } from '../values/traced.js';
import { argumentFor, switchesFor } from './arguments.js';
import type { Instances } from './instances.js';
import type { Call } from './module.js';
import type { Root } from './root.js';

interface Query {
  address: string;
  path: Path;
  planned: Value;
  indexesUncertain?: boolean | undefined;
  /** The indexes in `path` are the source's own. */
  isWritten?: boolean | undefined;
}

/** What one side of the diff says about an attribute or a resource. */
interface Located {
  value: Traced;
  /** The headers of the resource and of the calls around it, innermost first. */
  headers: Token[];
  /** What else may set it, in a module whose code is not at hand. */
  others?: Traced | undefined;
}

/** The way from the root module to one instance of a resource. */
export interface Route {
  resource: AddressStep;
  /** Undefined when no code at hand declares it. */
  instances: Instances | undefined;
  /** The calls around it, innermost first. */
  calls: Call[];
  /** The instance that each of those `module` blocks is asked for. */
  entered: { instances: Instances; key: string | undefined }[];
}

/** One resource is looked up many times in a row. */
const stepsOf = recentlyMemoised(parseAddress);

export function routeTo(root: Root, address: string): Route | undefined {
  const steps = stepsOf(address);
  const resource = steps.at(-1);
  if (!resource) return undefined;

  let { module } = root;
  const calls = root.unit ? [root.unit] : [];
  const entered: Route['entered'] = [];
  for (const { name, key } of steps.slice(0, -1)) {
    const instances = module?.instances('module', name);
    const call = instances && module?.call(instances, key);
    module = call?.module;
    if (!instances || !call) break;
    calls.unshift(call);
    entered.push({ instances, key });
  }
  return { resource, instances: module?.instances('resource', resource.type, resource.name), calls, entered };
}

export function locate(root: Root, query: Query): Located | undefined {
  const route = routeTo(root, query.address);
  if (!route) return undefined;
  const { resource, instances, calls, entered } = route;
  const headers = [...(instances ? [instances.block.token] : []), ...calls.map(({ header }) => header)];
  const releases = calls.flatMap(({ release }) => release);
  const target = { type: resource.type, name: resource.name, key: resource.key, path: query.path };
  const unread = instances ? undefined : calls[0];
  if (!instances && !unread) return undefined;

  if (query.path.length === 0) {
    const existence = entered.flatMap((step) => existenceOf(step.instances, step.key));
    const own = instances ? existenceOf(instances, resource.key) : [];
    const switches = unread?.isRemote ? switchesFor(unread.args(), target) : [];
    // A deleted call takes its resources with it, so it comes before them.
    const value = selectedBy(unknown, ...existence, ...own, ...switches, ...releases);
    return { value, headers: instances || unread?.isRemote ? headers : [] };
  }

  const value = instances
    ? descend(instances.bodyOf(resource.key), resource.type, query)
    : argumentFor(unread?.args() ?? known(null), target, query.planned);
  // Another release of a module cannot be the cause of a value that its caller spells out.
  const isSpeltOut = fit(value, query.planned) === Fit.Equal && isGivenByCaller(value, headers[0], unread);
  if (isSpeltOut) return { value, headers };
  // The argument that we matched is only the likeliest. The module may use any of them.
  const others = unread && maybeFrom([unread.args()], moduleUnread(unread.name));
  return { value: selectedBy(value, ...releases), headers, others };
}

/** A block that is new or gone is the cause by its header, whatever its `count` says. */
function existenceOf(instances: Instances, key: string | undefined): Traced[] {
  return [unknown, instances.exists(key)].map((fact) => via(fact, instances.block.token));
}

function isGivenByCaller(value: Traced, header: Token | undefined, unread: unknown): boolean {
  const folder = (token?: Token) => token && posix.dirname(token.file.path);
  return (
    typeof value.value !== 'symbol' && value.value !== null && (!!unread || folder(value.trail[0]) !== folder(header))
  );
}

function descend(whole: Traced, type: string, query: Query, depth = 0): Traced {
  const step = query.path[depth];
  if (step === undefined) return whole;
  const into = (part: Traced) => descend(part, type, query, depth + 1);
  if (typeof step === 'string') return into(member(whole, step));
  return across(whole, (list) => {
    // Terraform 0.11 also writes a block as an attribute that holds an object.
    if (list.value instanceof Map) return into(list);
    if (query.isWritten) return into(member(list, step));
    if (elementsOf(list)?.length === 1) return into(member(list, 0));
    const keepsOrder = tableOf(type) && !isSet(type, query.path.slice(0, depth)) && !query.indexesUncertain;
    const inPlace = keepsOrder ? into(member(list, step)) : undefined;
    return inPlace && fit(inPlace, query.planned) > Fit.Contradicts ? inPlace : into(anyMember(list));
  });
}
