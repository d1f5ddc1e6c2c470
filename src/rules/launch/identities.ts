import { quote } from '../../base/prose.js';
import { type Change, destroys, showsEveryResource } from '../../plan/model.js';
import { type Path, schemaName, textAt } from '../../plan/value.js';
import { accountOf } from '../../provider/arn.js';
import { PROFILE } from '../../provider/cluster-paths.js';
import type { LaunchFacts } from '../../provider/launch-facts.js';
import { IDENTITIES, OTHER_IDENTITY_TYPES } from '../../provider/launch-limits.js';
import { shortName } from '../../provider/neighbours.js';
import { nounOf } from '../../provider/nouns.js';
import { INSTANCE_PROFILE, ROLE } from '../../provider/types.js';
import { rolesBehind, trusts } from '../surroundings/roles.js';
import type { Launch } from './launch.js';
import { addressesOf, type Problem } from './problems.js';

/* Checks of the roles and the instance profile that a new resource names. */

export function* trust(launch: Launch): Iterable<Problem> {
  for (const { path, type, service } of IDENTITIES) {
    const owner = ownerOf(launch, path);
    if (!owner || launch.plan.format !== 'json') continue;
    const roles = rolesBehind(owner.neighbours, type, owner.targetsAt(path, type).flat());
    if (roles.length === 0 || roles.some((role) => trusts(role, service) !== false)) continue;
    const principal = quote(`${service}.amazonaws.com`);
    yield {
      topic: `trust of ${schemaName(path)}`,
      paths: [path],
      message: `${principal} must assume the role in ${quote(String(path.at(-1)))}, and the trust policy of ${addressesOf(roles)} does not allow that.`,
      fix: `Add ${principal} to the principals in its \`assume_role_policy\`.`,
    };
  }
}

/** The resource that names a role which this launch uses. Only a scaling policy uses the cluster's autoscaling role. */
function ownerOf(launch: Launch, [name]: Path): Launch | undefined {
  if (name !== 'autoscaling_role') return launch;
  return launch.groups.some((group) => launch.isSet(...group, 'autoscaling_policy'))
    ? (launch.parent ?? launch)
    : undefined;
}

/** AWS's console makes an instance profile with each role. Terraform does not. */
export function* roleAsProfile(launch: Launch): Iterable<Problem> {
  const { neighbours } = launch;
  const named = (type: string) => launch.resourcesAt([PROFILE], type).flat();
  const lacksProfile = (role: Change) =>
    role.action === 'create' &&
    neighbours.all(INSTANCE_PROFILE).every(({ after }) => textAt(after, 'name') && after.name !== role.after.name);
  const isRoleArn = /^arn:[^/]*:role\//.test(launch.text(...PROFILE) ?? '');
  const isNewRole =
    showsEveryResource(neighbours.plan) && named(ROLE).some(lacksProfile) && named(INSTANCE_PROFILE).length === 0;
  if (!isRoleArn && !isNewRole) return;
  yield {
    topic: 'role as instance profile',
    paths: [PROFILE],
    message: '`instance_profile` names a role, and EMR needs an instance profile there.',
    fix: 'Put the role into an `aws_iam_instance_profile`, and give the name or ARN of that.',
  };
}

interface Identity {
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
    const mayBeIt = ({ after }: Change) => !textAt(after, 'name') && text.includes(textAt(after, 'name_prefix') ?? '');
    if (neighbours.created(type).some(mayBeIt)) return [];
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
    const removed = neighbours.changedOrDeleted(type).find(isIt);
    if (missing) {
      const mayBeCreated = launch.codeRunFirst ?? OTHER_IDENTITY_TYPES.flatMap(neighbours.created)[0];
      yield {
        ...problem,
        proof: missing.isRightAccount && !mayBeCreated ? 'aws' : undefined,
        message: `IAM has no ${named} in the account of emr-guard's credentials, and the plan shows no resource that creates it.`,
        fix: `Correct the name, or create it before the apply.${missing.isRightAccount ? '' : ' If the cluster goes to another account, check there.'}`,
      };
    } else if (removed) {
      const message = `This plan removes ${quote(removed.address)}, which is the ${named}.`;
      yield { ...problem, message, fix: 'Keep it, or give the cluster the one that succeeds it.' };
    }
  }
}
