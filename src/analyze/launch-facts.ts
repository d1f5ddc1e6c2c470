import type { AwsAccess } from '../aws/cluster.js';
import type { LaunchQuestions } from '../aws/launch.js';
import type { Log } from '../base/log.js';
import type { Reading, Unanswered } from '../base/reading.js';
import { quote } from '../base/prose.js';
import { Disclosure } from '../disclosure/disclosure.js';
import type { Plan } from '../plan/model.js';
import { REGION_NAME, regionOf } from '../provider/arn.js';
import type { LaunchFacts, MissingIdentity, ReleaseOffer } from '../provider/launch-facts.js';
import { nounOf } from '../provider/nouns.js';
import { CLUSTER, NODE_TYPES } from '../provider/types.js';
import { identitiesOutside } from '../rules/launch/identities.js';
import type { Launch } from '../rules/launch/launch.js';
import { launchesIn } from '../rules/launch/launches.js';
import { scriptsOf } from '../rules/launch/scripts.js';

export interface LaunchSurvey {
  facts: LaunchFacts;
  unanswered: Unanswered[];
}

/** Asks AWS about what plans create. The SDK is loaded when the first plan has something to ask about. */
export class LaunchInspector {
  private questions: LaunchQuestions | undefined;

  constructor(
    private readonly access: AwsAccess,
    private readonly log: Log,
  ) {}

  async inspect(plan: Plan): Promise<LaunchSurvey | undefined> {
    const launches = launchesIn({ plan, disclosure: new Disclosure(plan) }, CLUSTER, ...NODE_TYPES);
    if (launches.length === 0) return undefined;
    this.questions ??= new (await import('../aws/launch.js')).LaunchQuestions(this.access, this.log);
    const survey = new Survey(this.questions);
    await Promise.all(launches.map((launch) => survey.add(launch)));
    return { facts: survey, unanswered: survey.unanswered };
  }
}

/** The answers for one plan. */
class Survey implements LaunchFacts {
  readonly offers = new Map<string, ReleaseOffer>();
  readonly missingScripts = new Set<string>();
  readonly missingIdentities: MissingIdentity[] = [];
  readonly unanswered: Unanswered[] = [];

  constructor(private readonly questions: LaunchQuestions) {}

  async add(launch: Launch): Promise<void> {
    const region =
      regionIn(launch) ?? this.valueOf(await this.questions.defaultRegion(), `the launch of ${nameOf(launch)}`);
    if (region)
      await Promise.all([
        this.addOffer(launch, region),
        this.addScripts(launch, region),
        this.addIdentities(launch, region),
      ]);
  }

  /** One sentence for each reason, in an order that does not depend on which answer came first. */
  private async addOffer(launch: Launch, region: string): Promise<void> {
    const { label, change } = launch;
    if (label === undefined) {
      this.unanswered.push({
        what: `the release of ${nameOf(launch)}`,
        why: 'The plan does not show which release it is.',
      });
      return;
    }
    const [described, types] = await Promise.all([
      change.type === CLUSTER ? this.questions.applications(region, label) : undefined,
      this.questions.instanceTypes(region, label),
    ]);
    const asked = { region, isRightRegion: !hasHiddenRegion(launch) };
    if (described?.value === null) {
      this.offers.set(change.address, { ...asked, exists: false });
      return;
    }
    const applications = described && this.valueOf(described, `the release ${quote(label)} with its applications`);
    const instanceTypes = this.valueOf(types, `the instance types for ${quote(label)}`);
    this.offers.set(change.address, {
      ...asked,
      exists: applications ? true : undefined,
      applications: applications ? new Set(applications.map((name) => name.toLowerCase())) : undefined,
      instanceTypes: instanceTypes && new Set(instanceTypes),
    });
  }

  private async addScripts(launch: Launch, region: string): Promise<void> {
    await Promise.all(
      scriptsOf(launch).map(async ({ uri, bucket, key }) => {
        const answer = await this.questions.hasObject(region, bucket, key);
        if (this.valueOf(answer, `the script ${quote(uri)}`) === false) this.missingScripts.add(uri);
      }),
    );
  }

  /** Unlike a bucket's name, a role's means something else in each account. */
  private async addIdentities(launch: Launch, region: string): Promise<void> {
    await Promise.all(
      identitiesOutside(launch).map(async ({ type, name, path, account }) => {
        const what = `the ${nounOf(type)} ${quote(name)}`;
        const own = account && (await this.questions.account(region)).value;
        if (own && own !== account) {
          this.unanswered.push({ what, why: 'The AWS credentials are for another account.' });
        } else if (this.valueOf(await this.questions.hasIdentity(region, type, name), what) === false) {
          this.missingIdentities.push({ address: launch.change.address, path, isRightAccount: Boolean(own) });
        }
      }),
    );
  }

  private valueOf<Value>({ value, unread }: Reading<Value>, what: string): Value | undefined {
    if (unread !== undefined) this.unanswered.push({ what, why: unread });
    return value;
  }
}

/** Providers before 6.0 have no `region`, so a new cluster goes where its provider or the old cluster is. */
function regionIn(launch: Launch): string | undefined {
  const cluster = launch.parent ?? launch;
  const regions = [cluster.text('region'), cluster.plan.providerOf(cluster.change.address)?.region];
  return regions.find((region) => REGION_NAME.test(region ?? '')) ?? regionOf(cluster.oldText('arn'));
}

function hasHiddenRegion(launch: Launch): boolean {
  const { plan } = launch;
  return plan.format === 'json' && !regionIn(launch) && plan.providerOf(launch.change.address)?.setsRegion !== false;
}

function nameOf({ change }: Launch): string {
  return quote(change.address);
}
