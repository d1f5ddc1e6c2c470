import { type Change, creates, showsEveryResource } from '../../plan/model.js';
import { type Attributes, isEmpty, textAt, UNKNOWN } from '../../plan/value.js';
import { DEFAULT_TABLE, MAIN_TABLE_ASSOCIATION, OTHER_EXIT_TYPES } from '../../provider/neighbours.js';
import { SUBNET, VPC } from '../../provider/types.js';
import type { Neighbours, Referrer, Target } from './neighbours.js';

const TABLE = 'aws_route_table';
const ROUTE = 'aws_route';

/** A `public` subnet's default route goes to an internet gateway. One that is `closed` has no route out of its VPC. */
export type SubnetKind = 'public' | 'private' | 'closed' | 'unknown';

interface Route {
  values: Attributes;
  /** Undefined for a gateway that is unknown. */
  isToInternet: boolean | undefined;
  isSure: boolean;
}

/** What these subnets have in common. */
export function kindOfSubnets(neighbours: Neighbours, subnets: Target[]): SubnetKind {
  if (!showsEveryResource(neighbours.plan)) return 'unknown';
  return common(subnets.map((subnet) => kindOfSubnet(neighbours, subnet)));
}

function kindOfSubnet(neighbours: Neighbours, subnet: Target): SubnetKind {
  const associations = neighbours.referrers('aws_route_table_association', 'subnet_id', SUBNET, subnet);
  if (associations.length > 0) return kindOfAssociated(neighbours, associations);
  // A subnet with no association uses its VPC's main table. An old one may have got an association elsewhere.
  const vpcs = typeof subnet === 'string' ? [] : neighbours.targetsAt(subnet, ['vpc_id'], VPC).flat();
  return common(vpcs.map((vpc) => kindOfMainTable(neighbours, vpc)));
}

function kindOfAssociated(neighbours: Neighbours, associations: Referrer[]): SubnetKind {
  // A subnet has one association, so where the plan shows it the doubtful ones belong to other subnets.
  const tables = associations.filter(({ isSure }) => isSure).map(({ change }) => tablesOf(neighbours, change));
  if (tables.some(({ length }) => length === 0)) return 'unknown';
  return common([...new Set(tables.flat())].map((table) => kindOfTable(neighbours, table)));
}

function tablesOf(neighbours: Neighbours, routeOrAssociation: Change): Target[] {
  return neighbours.targetsAt(routeOrAssociation, ['route_table_id'], TABLE).flat();
}

function kindOfMainTable(neighbours: Neighbours, vpc: Target): SubnetKind {
  const associations = neighbours.referrers(MAIN_TABLE_ASSOCIATION, 'vpc_id', VPC, vpc);
  if (associations.length > 0) return kindOfAssociated(neighbours, associations);
  // Only a new VPC's table is known to be empty. Whatever gave routes to a VPC that is replaced may do so again.
  const isEmptyTable =
    typeof vpc !== 'string' &&
    vpc.action === 'create' &&
    !hasAny(neighbours, [DEFAULT_TABLE, ...OTHER_EXIT_TYPES]) &&
    neighbours.created(ROUTE).every((route) => tablesOf(neighbours, route).length > 0);
  return isEmptyTable ? 'closed' : 'unknown';
}

function kindOfTable(neighbours: Neighbours, target: Target): SubnetKind {
  const [table] = neighbours.resourcesOf(TABLE, target);
  const inline = table && inlineRoutes(neighbours, table, target);
  const separate = neighbours
    .referrers(ROUTE, 'route_table_id', TABLE, target)
    .map(({ change, isSure }) => ({ ...routeOf(neighbours, change, change.after, 'gateway_id'), isSure }));
  const routes = [...separate, ...(inline ?? [])].filter(({ values }) => values.gateway_id !== 'local');

  const byDefault = routes.find(({ values, isSure }) => isSure && destinationOf(values) === '0.0.0.0/0');
  if (byDefault?.isToInternet) return 'public';
  if (!(inline ?? byDefault) || routes.some(({ isToInternet }) => isToInternet !== false)) return 'unknown';
  // The provider leaves the routes of endpoints and VPNs out of `route`, so only a new table is known to have none.
  const isBare = table && creates(table) && routes.length === 0 && !hasPropagation(table);
  return isBare && !hasAny(neighbours, OTHER_EXIT_TYPES) ? 'closed' : 'private';
}

/** The refresh also finds the routes of separate resources, of which the plan may change or delete some. */
function inlineRoutes(neighbours: Neighbours, table: Change, target: Target): Route[] | undefined {
  const former = neighbours.formerReferrers(ROUTE, 'route_table_id', target).map(({ before }) => destinationOf(before));
  return neighbours
    .inline(table, 'route')
    ?.filter((values) => !former.includes(destinationOf(values)))
    .map((values) => routeOf(neighbours, table, values, 'route'));
}

function routeOf(neighbours: Neighbours, { address }: Change, values: Attributes, argument: string): Route {
  const mayBe = (type: string) => neighbours.referredToBy(address, [argument], type).candidates.length > 0;
  if (values.gateway_id !== UNKNOWN) {
    return { values, isSure: true, isToInternet: textAt(values, 'gateway_id')?.startsWith('igw-') ?? false };
  }
  // Old providers compute `gateway_id`, so it is also unknown on a route that does not set it.
  const isUnset = neighbours.plan.references(address, [argument])?.length === 0;
  const isToInternet = mayBe('aws_internet_gateway') && !mayBe('aws_vpn_gateway') ? true : undefined;
  return { values, isSure: true, isToInternet: isUnset && argument !== 'route' ? false : isToInternet };
}

function destinationOf(route: Attributes): string | undefined {
  const names = ['cidr_block', 'ipv6_cidr_block', 'prefix_list_id'].flatMap((name) => [name, `destination_${name}`]);
  return names.map((name) => textAt(route, name)).find(Boolean);
}

function hasPropagation({ after }: Change): boolean {
  return after.propagating_vgws !== UNKNOWN && !isEmpty(after.propagating_vgws ?? null);
}

function hasAny(neighbours: Neighbours, types: string[]): boolean {
  return types.some((type) => neighbours.all(type).length > 0);
}

function common(kinds: SubnetKind[]): SubnetKind {
  const [first = 'unknown'] = kinds;
  if (kinds.every((kind) => kind === first)) return first;
  return kinds.every((kind) => kind === 'private' || kind === 'closed') ? 'private' : 'unknown';
}
