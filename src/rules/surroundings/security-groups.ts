import { isDeepStrictEqual } from 'node:util';
import { type Change, showsEveryResource } from '../../plan/model.js';
import { type Attributes, isEmpty, leavesOf, textAt, UNKNOWN, valueAt } from '../../plan/value.js';
import { PEER_ATTRIBUTES } from '../../provider/neighbours.js';
import { SECURITY_GROUP } from '../../provider/types.js';
import type { Neighbours, Target } from './neighbours.js';

export type Direction = 'ingress' | 'egress';

/** What one rule allows to or from one peer. A part that is undefined is unknown until apply. */
export interface Permission {
  /** `tcp`, `udp`, `all`, or another name or number. */
  protocol: string | undefined;
  ports: { from: number; to: number } | undefined;
  /** A range of addresses, a prefix list or a security group. */
  peer: string | undefined;
  /** The rule's resource, or the group for an inline rule. */
  origin: Change;
  /** False for a rule that may turn out to be on another group. */
  isSure: boolean;
}

export interface GroupRules {
  /** Absent for a group that is made outside the plan. */
  group: Change | undefined;
  permissions: Permission[];
  /** Those of the separate rules that the plan changes or deletes. */
  removed: Permission[];
  /** Whether the group can have no others. The refresh also finds rules that were made outside the plan. */
  isComplete: boolean;
}

const PROTOCOLS = new Map([
  ['-1', 'all'],
  ['6', 'tcp'],
  ['17', 'udp'],
]);

/** One direction of a group, from its inline and its separate rules. */
export function rulesOfGroup(neighbours: Neighbours, target: Target, direction: Direction): GroupRules {
  if (!showsEveryResource(neighbours.plan))
    return { group: undefined, permissions: [], removed: [], isComplete: false };
  const types = ['aws_security_group_rule', `aws_vpc_security_group_${direction}_rule`];
  const read = (origin: Change, rule: Attributes, isSure = true) =>
    (textAt(rule, 'type') ?? direction) === direction
      ? permissionsOf(rule, target).map((it) => ({ ...it, origin, isSure }))
      : [];

  const separate = types
    .flatMap((type) => neighbours.referrers(type, 'security_group_id', SECURITY_GROUP, target))
    .flatMap(({ change, isSure }) => read(change, change.after, isSure));
  const removed = types
    .flatMap((type) => neighbours.formerReferrers(type, 'security_group_id', target))
    .flatMap((change) => read(change, change.before));

  const [group] = neighbours.resourcesOf(SECURITY_GROUP, target);
  const inline = group && neighbours.inline(group, direction)?.flatMap((rule) => read(group, rule));
  // A list that the plan leaves as it is was filled by the refresh, and so still has the rules that are about to go.
  const isRefreshed = isDeepStrictEqual(group?.before[direction], group?.after[direction]);
  const staying = (inline ?? []).filter((one) => !(isRefreshed && removed.some((other) => isSame(one, other))));
  return { group, permissions: [...separate, ...staying], removed, isComplete: inline !== undefined };
}

export function mayOpenTcp({ protocol = 'tcp', ports }: Permission, port: number): boolean {
  return ['tcp', 'all'].includes(protocol) && (!ports || (ports.from <= port && port <= ports.to));
}

function permissionsOf(rule: Attributes, group: Target): Pick<Permission, 'protocol' | 'ports' | 'peer'>[] {
  const written = (textAt(rule, 'protocol') ?? textAt(rule, 'ip_protocol'))?.toLowerCase();
  const protocol = PROTOCOLS.get(written ?? '') ?? written;
  const [from, to] = protocol === 'all' ? [0, 65_535] : [rule.from_port, rule.to_port];
  const ports = typeof from === 'number' && typeof to === 'number' ? { from, to } : undefined;
  const peers = PEER_ATTRIBUTES.flatMap((name) => leavesOf(valueAt(rule, [name]))).filter((peer) => !isEmpty(peer));
  if (rule.self === true) peers.push(typeof group === 'string' ? group : UNKNOWN);
  // A group's id may follow that of its account.
  return (peers.length > 0 ? peers : [UNKNOWN]).map((peer) => ({
    protocol,
    ports,
    peer: textAt(peer)?.replace(/^\d+\/(?=sg-)/, ''),
  }));
}

function isSame(one: Permission, other: Permission): boolean {
  return one.protocol === other.protocol && one.peer === other.peer && isDeepStrictEqual(one.ports, other.ports);
}
