import { listOf, quote } from '../../base/prose.js';
import { type Change, destroys } from '../../plan/model.js';
import { type Path, schemaName, textAt } from '../../plan/value.js';
import { accountOf } from '../../provider/arn.js';
import type { LaunchFacts } from '../../provider/launch-facts.js';
import { IDENTITIES, MAY_CREATE_ROLES } from '../../provider/launch-limits.js';
import { shortName } from '../../provider/neighbours.js';
import { nounOf } from '../../provider/nouns.js';
import { rolesBehind, trusts } from '../surroundings/roles.js';
import type { Launch } from './launch.js';
import type { Problem } from './problems.js';

/* Checks of the roles and the instance profile that a new resource names. */

export function* trust(launch: Launch): Iterable<Problem> {
  for (const { path, type, service } of IDENTITIES) {
    const owner = ownerOf(launch, path);
    if (!owner || launch.neighbours.plan.format !== 'json') continue;
    const roles = rolesBehind(owner.neighbours, type, owner.targetsAt(path, type).flat());
    if (roles.length === 0 || roles.some((role) => trusts(role, service) !== false)) continue;
    const [names, principal] = [
      listOf(
        roles.map(({ address }) => quote(address)),
        4,
      ),
      quote(`${service}.amazonaws.com`),
    ];
    yield {
      topic: `trust of ${schemaName(path)}`,
      paths: [path],
      message: `${principal} must assume the role in ${quote(String(path.at(-1)))}, and the trust policy of ${names} does not allow that.`,
      fix: `Add ${principal} to the principals in its \`assume_role_policy\`.`,
    };
  }
}

/** The resource that names a role which this launch uses. Only a scaling policy uses the cluster's autoscaling role. */
function ownerOf(launch: Launch, [name]: Path): Launch | undefined {
  if (name !== 'autoscaling_role') return launch;
  return launch.groups.some((group) => launch.isSet(...group, 'autoscaling_policy'))
    ? (launch.joins ?? launch)
    : undefined;
}

export interface Identity {
  type: string;
  name: string;
  path: Path;
  /** The account that must have it, if the plan tells. */
  account: string | undefined;
}

/** The roles and the instance profile that a cluster names, without those that the plan holds or may create. */
export function identitiesOutside(launch: Launch): Identity[] {
  const { neighbours } = launch;
  return IDENTITIES.flatMap(({ path, type }) => {
    const text = launch.text(...path);
    if (!text || neighbours.resourcesOf(type, text).length > 0) return [];
    if (
      neighbours
        .created(type)
        .some(({ after }) => !textAt(after, 'name') && text.includes(textAt(after, 'name_prefix') ?? ''))
    )
      return [];
    return { type, path, name: shortName(text), account: accountOf(text) ?? accountOf(launch.oldText('arn')) };
  });
}

export function* missingIdentities(launch: Launch, facts: LaunchFacts | undefined): Iterable<Problem> {
  const { neighbours } = launch;
  for (const { type, name, path, account } of identitiesOutside(launch)) {
    const named = `${nounOf(type)} ${quote(name)}`;
    const problem = { topic: `${nounOf(type)} ${name}`, paths: [path] };
    const missing = facts?.missingIdentities.find((it) => it.address === launch.change.address && it.path === path);
    const isIt = (change: Change) =>
      destroys(change) &&
      change.before.name === name &&
      (!account || accountOf(textAt(change.before, 'arn')) === account);
    const removed = neighbours.leavingOf(type).find(isIt);
    if (missing) {
      const isProven =
        missing.isRightAccount && MAY_CREATE_ROLES.every((maker) => neighbours.created(maker).length === 0);
      yield {
        ...problem,
        proof: isProven ? 'aws' : undefined,
        message: `IAM has no ${named} in the account of emr-guard's credentials, and the plan shows no resource that creates it.`,
        fix: `Correct the name, or create it before the apply.${missing.isRightAccount ? '' : ' If the cluster goes to another account, check there.'}`,
      };
    } else if (removed) {
      const message = `This plan removes ${quote(removed.address)}, which is the ${named}.`;
      yield { ...problem, message, fix: 'Keep it, or give the cluster the one that succeeds it.' };
    }
  }
}
