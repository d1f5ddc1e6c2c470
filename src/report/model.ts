import * as v from 'valibot';
import { CLUSTER_ID_OR_ARN } from '../provider/arn.js';
import { editSchema, FIX_STATUS_MEANING, FIX_STATUSES } from './edit.js';

/* The report: what analyze writes, publish reads and every output is rendered from. It holds no secret. */

export const REPORT_VERSION = 1;
export const SEVERITIES = ['error', 'warning', 'notice'] as const;
const VERDICTS = ['edited', 'phantom', 'drift', 'cascade', 'requested'] as const;
export const ORIGINS = ['edit', 'elsewhere', 'unknown'] as const;

function described<Schema extends v.GenericSchema>(schema: Schema, description: string) {
  return v.pipe(schema, v.description(description));
}

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const shownValue = v.nullable(v.union([v.string(), v.number(), v.boolean(), v.array(v.string())]));

const differenceEntries = {
  attribute: described(v.nullable(v.string()), 'Null when no attribute is to blame.'),
  before: v.optional(described(shownValue, 'Absent when hidden, null when not set.')),
  after: v.optional(described(shownValue, 'Absent when hidden or unknown, null when not set.')),
  afterUnknown: v.optional(v.boolean()),
  afterInside: v.optional(
    described(
      v.record(v.string(), shownValue),
      'Where `after` stands for blocks, the values in them that may be shown.',
    ),
  ),
  keys: v.optional(described(v.array(v.string()), 'The keys or positions that differ inside a hidden value.')),
  arguments: v.optional(
    described(
      v.array(v.object({ position: count, edit: v.picklist(['added', 'removed', 'changed']) })),
      'For a hidden list of arguments, which differ. From 1: in the old list if removed, or else in the new.',
    ),
  ),
  apparent: v.optional(
    described(v.boolean(), 'The plan shows it with or without an edit, as for a value that is not read back.'),
  ),
  majorRelease: v.optional(
    described(v.picklist(['upgrade', 'downgrade']), 'The EMR release changes its major version.'),
  ),
};

const blockEditSchema = v.object({
  edit: v.picklist(['added', 'removed', 'moved', 'changed']),
  name: v.optional(described(v.string(), 'Absent when hidden.')),
  position: v.optional(
    described(count, 'From 1: in the old list if removed, or else in the new. Absent if not known.'),
  ),
  path: v.optional(described(v.string(), 'The script of a bootstrap action that is added.')),
  changes: v.optional(described(v.array(v.object(differenceEntries)), 'What differs inside it.')),
});

const blockListSchema = v.object({
  attribute: described(v.string(), 'The list, such as `bootstrap_action`.'),
  edits: v.array(blockEditSchema),
});

const dependantSchema = v.object({
  address: v.string(),
  action: v.picklist(['replace', 'update']),
  ttl: v.optional(described(count, 'For a DNS record, the seconds for which clients may keep the old answer.')),
});

const avoidOutageSchema = v.object({
  advice: v.string(),
  snippet: v.optional(described(v.string(), 'HCL to paste. Absent when there are `clashes`.')),
  clashes: v.optional(described(v.array(v.string()), 'Addresses that cannot be created first, as they keep a name.')),
});

const locationSchema = v.object({
  file: described(v.string(), 'Relative to the repository root.'),
  line: v.pipe(v.number(), v.integer(), v.minValue(1)),
  side: described(v.picklist(['LEFT', 'RIGHT']), 'LEFT for a deleted line, numbered as in the base version.'),
});

const upgradeSchema = v.object({
  kind: v.picklist(['module', 'provider']),
  name: v.string(),
  to: v.optional(v.string()),
  location: v.optional(locationSchema),
});

const causeSchema = v.object({
  ...differenceEntries,
  verdict: v.picklist(VERDICTS),
  proven: described(v.boolean(), 'Whether the plan proves that this cause is needless. A cascade follows its root.'),
  why: v.optional(v.string()),
  hashedKeys: v.optional(described(v.array(v.string()), 'For a hash, the keys that differ in what was hashed.')),
  origin: v.optional(
    described(
      v.picklist(ORIGINS),
      '`edit`: the diff changes its value. `elsewhere`: it was traced, and the diff does not. `unknown`: no diff, or no full trace.',
    ),
  ),
  originNote: v.optional(described(v.string(), 'For a cause from `elsewhere`, the likeliest reason and how to tell.')),
  upgrade: v.optional(described(upgradeSchema, 'The new version in the diff that is behind it.')),
  editedLines: v.optional(described(v.array(locationSchema), 'Every line of the diff that changes its value.')),
  root: v.optional(
    described(v.object({ address: v.string(), attributes: v.array(v.string()) }), 'Where a cascade begins.'),
  ),
});

const activitySchema = v.object({
  state: v.string(),
  runningSteps: count,
  pendingSteps: count,
  nodes: count,
  createdAt: v.optional(v.string()),
  launchSeconds: v.optional(described(count, 'How long it took to become ready.')),
  protected: v.boolean(),
  yarnApps: v.optional(
    described(
      v.nullable(v.object({ running: count, pending: count })),
      'Null when CloudWatch has no data, or did not answer.',
    ),
  ),
});

const liveRouteSchema = v.object({
  intro: v.string(),
  commands: described(v.array(v.string()), 'For a POSIX shell, with the AWS CLI.'),
  caveat: v.string(),
  afterwards: described(v.string(), 'What the configuration needs once the commands have run.'),
});

const findingSchema = v.object({
  id: v.optional(described(v.string(), 'What `/emr-guard accept` takes. Publish mode computes it again.')),
  rule: v.pipe(v.string(), v.regex(/^[a-z0-9-]{1,64}$/)),
  severity: v.picklist(SEVERITIES),
  address: described(v.string(), 'Empty for a finding about the plan as a whole.'),
  resourceType: v.optional(v.string()),
  resourceId: v.optional(v.string()),
  resourceName: v.optional(described(v.string(), "The resource's own `name`, where that may be shown.")),
  deposed: v.optional(v.string()),
  planDigest: v.optional(described(v.string(), 'A hash of what the plan makes of the resource. Part of the id.')),
  topic: v.optional(described(v.string(), 'Tells apart the findings of one rule on one resource. Part of the id.')),
  message: described(v.string(), 'Plain text, with names between backticks.'),
  fix: v.optional(v.string()),
  snippet: v.optional(described(v.string(), 'HCL to paste.')),
  edits: v.optional(described(v.array(editSchema), 'Its fix, as ranges of text in files of the repository.')),
  fixStatus: v.optional(described(v.picklist(FIX_STATUSES), FIX_STATUS_MEANING)),
  liveRoutes: v.optional(described(v.array(liveRouteSchema), 'How to make the same changes on the running resource.')),
  avoidable: v.optional(described(v.boolean(), 'The plan proves that the replacement is needless.')),
  probablyAvoidable: v.optional(described(v.boolean(), 'It looks needless, but the plan cannot prove it.')),
  unasked: v.optional(described(v.boolean(), 'It is not needless, and nothing in the diff is behind it.')),
  failsApply: v.optional(described(v.boolean(), 'It predicts that the apply fails.')),
  failsLaunch: v.optional(described(v.boolean(), 'That failure is AWS refusing the new resource.')),
  createsFirst: v.optional(described(v.boolean(), 'The replacement is created before the old resource is destroyed.')),
  importing: v.optional(described(v.boolean(), 'The plan imports the resource that it replaces.')),
  causes: v.optional(v.array(causeSchema)),
  changes: v.optional(described(v.array(v.object(differenceEntries)), 'Differences that force nothing.')),
  blocks: v.optional(
    described(
      v.array(blockListSchema),
      'For lists of named blocks among `causes` and `changes`, what happens to each.',
    ),
  ),
  dependants: v.optional(described(v.array(dependantSchema), 'What changes because its id or address does.')),
  outputs: v.optional(described(v.array(v.string()), 'The root outputs that do.')),
  avoidOutage: v.optional(described(avoidOutageSchema, 'How to create the new cluster before the old one goes.')),
  diffRiders: v.optional(
    described(v.array(v.string()), 'Attributes whose edit only the diff shows, and that the replacement delivers.'),
  ),
  partOf: v.optional(described(v.string(), 'The address of the replacement or deletion that this belongs to.')),
  location: v.optional(v.nullable(locationSchema), null),
  locationChanged: v.optional(described(v.boolean(), 'Whether the diff changed a traced line. Absent if not known.')),
  suggestion: v.optional(described(v.string(), 'The line at `location`, fixed.')),
  activity: v.optional(described(activitySchema, 'What the cluster is doing, from `inspect-clusters`.')),
  acceptedBy: v.optional(v.string()),
});

const stackSchema = v.object({
  name: v.string(),
  identity: v.optional(described(v.string(), 'A hash that tells stacks apart in the ids of their findings.')),
  workspace: v.optional(described(v.string(), 'Absent for the default workspace.')),
  label: v.optional(described(v.string(), 'Its `stack-name`, or else its workspace.')),
  providerVersion: v.optional(v.nullable(v.pipe(v.string(), v.regex(/^[\w.+-]{1,40}$/))), null),
  error: v.optional(described(v.string(), 'Why the plan could not be read. Such a stack is never clean.')),
  doomedClusters: v.optional(
    described(
      v.array(v.pipe(v.string(), v.regex(CLUSTER_ID_OR_ARN))),
      'ARNs, or ids, of the clusters that the plan destroys.',
    ),
  ),
  incomplete: v.optional(described(v.boolean(), 'The plan is targeted or defers changes.')),
  diffFailed: v.optional(described(v.boolean(), "GitHub did not give the pull request's diff in this run.")),
  notChecked: v.optional(described(v.array(v.string()), 'What could not be checked, and why. It fails nothing.')),
  ignoredFindings: v.optional(described(count, 'How many `ignore-rules` left out.')),
  findings: v.array(findingSchema),
});

export const reportSchema = v.object({
  version: v.literal(REPORT_VERSION),
  commit: v.nullable(v.string()),
  stacks: v.array(stackSchema),
  missingStacks: v.optional(described(count, 'How many of `expected-stacks` did not report.')),
});

type Frozen<T> = T extends object ? { readonly [Key in keyof T]: Frozen<T[Key]> } : T;

export type Severity = (typeof SEVERITIES)[number];
export type Verdict = (typeof VERDICTS)[number];
export type ShownValue = Frozen<v.InferOutput<typeof shownValue>>;
export type ShownCause = Frozen<v.InferOutput<typeof causeSchema>>;
export type ShownDifference = Pick<ShownCause, keyof typeof differenceEntries>;
export type ChangedArgument = NonNullable<ShownDifference['arguments']>[number];
export type BlockEdit = Frozen<v.InferOutput<typeof blockEditSchema>>;
export type BlockList = Frozen<v.InferOutput<typeof blockListSchema>>;
export type Dependant = Frozen<v.InferOutput<typeof dependantSchema>>;
export type AvoidOutage = Frozen<v.InferOutput<typeof avoidOutageSchema>>;
export type Upgrade = Frozen<v.InferOutput<typeof upgradeSchema>>;
export type Location = v.InferOutput<typeof locationSchema>;
export type Activity = v.InferOutput<typeof activitySchema>;
export type LiveRoute = Frozen<v.InferOutput<typeof liveRouteSchema>>;
/** Only findings/write.ts builds one. */
export type Finding = Frozen<v.InferOutput<typeof findingSchema>>;
export type Stack = Frozen<v.InferOutput<typeof stackSchema>>;
export type Report = Frozen<v.InferOutput<typeof reportSchema>>;
/** What a mode found, and what it did not get to see. */
export type Analysis = Pick<Report, 'stacks' | 'missingStacks'>;

export function uncheckedStack(name: string, error: string): Stack {
  return { name, providerVersion: null, error, findings: [] };
}
