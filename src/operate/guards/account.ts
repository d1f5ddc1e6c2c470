import type { Aws } from '../../aws/connection.js';
import { groupBy } from '../../base/group-by.js';
import { listOf, quote } from '../../base/prose.js';
import { textAt } from '../../plan/value.js';
import { accountOf, locationOf, regionOf } from '../../provider/arn.js';
import { WORKLOAD_TYPES } from '../../provider/types.js';
import type { AffectedObject, Scope } from '../scope.js';
import type { Session } from '../session.js';
import { isRunning, nameOf, type Workload } from './workloads.js';

/* Whether Terraform and we look in the stack's account and region. Anywhere else, all of the stack looks gone. */

type Owned = Pick<AffectedObject, 'address' | 'arn'>;

/**
 * Why the run would act in an account that is not allowed. An ARN only says where a resource was made, and with another
 * account's credentials a delete by name removes that account's resource of the same name. So STS is asked too.
 */
export async function accountProblems(
  scope: Scope,
  workloads: Workload[],
  allowed: string[],
  aws: Aws,
): Promise<string[]> {
  if (allowed.length === 0) return [];
  const owned: Owned[] = [
    ...scope.doomed,
    ...scope.changed.map(({ address, before }) => ({ address, arn: textAt(before, 'arn') })),
    // Providers before 2.41.0 keep no ARN of a cluster, but EMR tells it.
    ...workloads.map(({ resource, status }) => ({ address: resource.address, arn: status?.arn })),
  ];
  const problems = byAccount(owned)
    .filter(({ account }) => !allowed.includes(account))
    .map(
      ({ account, addresses }) =>
        `Account ${account} is not in \`allowed-account-ids\`, and owns ${addresses}. Check the workspace and the backend, or add the account.`,
    );
  const caller = await callerOf(scope, aws);
  if (allowed.includes(caller)) return problems;
  return [
    ...problems,
    `The credentials are for account ${caller}, which is not in \`allowed-account-ids\`. Use credentials or a \`role-to-assume\` for the stack's account.`,
  ];
}

/** Why something that Terraform or we cannot find may still exist. The run would lose it from the state, or not guard it. */
export async function unseenProblems(scope: Scope, workloads: Workload[], session: Session): Promise<string[]> {
  const problems: string[] = [];
  for (const workload of workloads) {
    const { status, resource } = workload;
    if (status) {
      if (!resource.change && isRunning(workload)) problems.push(leftBehind(workload));
    } else if (await isPurged(workload, scope, session.emr.aws)) {
      session.journal.warning(
        `Neither Terraform nor AWS knows ${nameOf(workload)}, so it is dropped from the state. EMR forgets a cluster two months after it has ended.`,
      );
    } else {
      problems.push(notShown(workload));
    }
  }
  if (problems.length > 0) return problems;
  const vanished = scope.doomed.filter(({ change, type }) => !change && !WORKLOAD_TYPES.includes(type));
  if (vanished.length === 0) return [];
  const inOtherAccounts = await unreachedAccounts(vanished, scope, session.emr.aws);
  return inOtherAccounts.length > 0 ? inOtherAccounts : unreachedRegions(vanished, scope, session.emr.aws);
}

function leftBehind(workload: Workload): string {
  const where = workload.region ? ` in ${workload.region}` : '';
  return `${nameOf(workload)} has not ended${where}, but Terraform does not find it, and would drop it from the state. Check the provider's region and account. To move it, destroy it where it is first; to leave it there, use \`state rm\`.`;
}

function notShown(workload: Workload): string {
  const account = accountOf(workload.resource.arn);
  return `AWS does not show ${nameOf(workload)} to our credentials, which is no proof that it has ended. Use credentials or a \`role-to-assume\` for ${account ? `account ${account}` : 'its account, and set `aws-region`'}. If it ended so long ago that AWS has forgotten it, remove it with \`state rm\`.`;
}

/**
 * A workload that nobody sees is gone if the refresh found something else in its account and region. Where the plan
 * makes a new one, it is enough that we asked with its account's credentials.
 */
async function isPurged({ resource: { address, arn, change } }: Workload, scope: Scope, aws: Aws): Promise<boolean> {
  if (change || accountOf(arn) === undefined) return false;
  if (scope.found.some((other) => locationOf(other) === locationOf(arn))) return true;
  return scope.changed.some((other) => other.address === address) && (await callerOf(scope, aws)) === accountOf(arn);
}

/** The accounts in which the refresh found nothing at all, and that our credentials are not for. */
async function unreachedAccounts(vanished: AffectedObject[], scope: Scope, aws: Aws): Promise<string[]> {
  const reached = new Set(scope.found.map(accountOf));
  const unreached = byAccount(vanished).filter(({ account }) => !reached.has(account));
  if (unreached.length === 0) return [];
  const caller = await callerOf(scope, aws);
  return unreached
    .filter(({ account }) => account !== caller)
    .map(
      ({ account, addresses }) =>
        `Terraform finds nothing of this stack in account ${account}, and would drop ${addresses} from the state, but the credentials are for account ${caller}. Use credentials or a \`role-to-assume\` for the stack's account, or \`state rm\` what is really gone.`,
    );
}

/** The regions in which the refresh found nothing at all, and at which no provider is known to point. */
async function unreachedRegions(vanished: AffectedObject[], scope: Scope, aws: Aws): Promise<string[]> {
  const ours = await aws.defaultRegion().catch(() => undefined);
  const reached = new Set(scope.found.map(regionOf));
  // From provider 6 on, the refresh looks in the `region` of the resource itself.
  const elsewhere = vanished.filter(({ address, arn, region }) => {
    const provider = scope.providerOf(address);
    const assumed = provider?.setsRegion === false ? ours : aws.access.region;
    return (region ?? provider?.region ?? assumed) !== regionOf(arn);
  });
  return [...groupBy(elsewhere, ({ arn }) => regionOf(arn))].flatMap(([region, resources]) =>
    region && !reached.has(region)
      ? `Terraform finds nothing of this stack in ${region}, and would drop ${addressesOf(resources)} from the state. Check the provider's region; if it is ${region}, set \`aws-region\` to that too. To leave them there, use \`state rm\`.`
      : [],
  );
}

function callerOf({ doomed, found }: Scope, aws: Aws): Promise<string> {
  return aws.account([...doomed.map(({ arn }) => arn), ...found].map(regionOf).find(Boolean));
}

function byAccount(owned: Owned[]): { account: string; addresses: string }[] {
  return [...groupBy(owned, ({ arn }) => accountOf(arn))].flatMap(([account, resources]) =>
    account ? { account, addresses: addressesOf(resources) } : [],
  );
}

function addressesOf(resources: Owned[]): string {
  return listOf([...new Set(resources.map(({ address }) => quote(address)))]);
}
