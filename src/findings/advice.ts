import { groupBy } from '../base/group-by.js';
import { listOf, quote } from '../base/prose.js';
import { type Advice, adviceIn, ignoreChanges, referenceTo } from '../diagnosis/ignore-changes.js';
import type { FixRequest, FixResult, NoEdit } from '../fix/model.js';
import type { AssessedCause, Assessment, Judgement } from '../judge/model.js';
import { leavesOf, schemaName, type Value } from '../plan/value.js';
import { MODULE_INPUTS } from '../provider/modules.js';
import { nounOf } from '../provider/nouns.js';
import type { Remedy } from '../provider/remedy.js';
import { combineEdits } from '../report/edit.js';
import type { Finding } from '../report/model.js';
import type { Observed } from '../rules/engine/run.js';
import type { Fixes, FixTask } from './fix-tasks.js';

const APPLY_FIRST =
  'The diff edits this value, so apply that edit first. What follows only keeps the difference from coming back.';
const IN_THE_MODULE = "A `lifecycle` block goes in the module's own code: its call takes none.";

/** Words each finding's fix for what its files allow, and says what its edits achieve. */
export class Adviser {
  private readonly attempts: Map<Observed, FixTask[]>;
  private readonly fixedCauses: Set<AssessedCause | undefined>;
  /** Keeping one of these leaves an edit unapplied: its own, or that of a resource which is replaced with it. */
  private readonly losesEditIfKept = new Set<Assessment>();

  constructor(
    private readonly judgement: Judgement,
    private readonly fixes: Fixes,
  ) {
    this.attempts = groupBy(fixes.attempts, ({ observed }) => observed);
    this.fixedCauses = new Set(fixes.attempts.filter(isFixed).map(({ cause }) => cause));
    for (const assessment of judgement.replacements.values()) {
      const isKept = assessment.causes.every((cause) => cause.isDisproved || this.isRemoved(cause));
      if (isKept && assessment.deliversMore) this.losesEditIfKept.add(assessment);
    }
    for (const { causes } of this.losesEditIfKept)
      for (const { upstream } of causes) if (upstream) this.losesEditIfKept.add(upstream);
  }

  fixOf(observed: Observed): Pick<Finding, 'fix' | 'edits' | 'fixStatus'> {
    const own = this.attempts.get(observed) ?? [];
    const assessment = observed.change && this.judgement.replacements.get(observed.change);
    const isDisproved = assessment?.causes.some((cause) => cause.isDisproved && cause.rule === observed.rule);
    const advice = [...(isDisproved ? [APPLY_FIRST] : []), ...sentencesOf(observed, own)];
    const move = this.fixes.moves.get(observed);
    if (move?.status === 'none') return { fix: joined([...advice, whyNoEdit(move.reason)]) };
    if (move) return { fix: joined(advice), fixStatus: move.status, ...('edits' in move && { edits: move.edits }) };

    const replacement = own.some(({ cause }) => cause) ? assessment : undefined;
    const left = replacement?.causes.filter((cause) => !this.isRemoved(cause)) ?? [];
    const losesEdit = replacement !== undefined && this.losesEditIfKept.has(replacement);
    const edits = combineEdits(
      own.flatMap((attempt) =>
        attempt.result?.status === 'edit'
          ? { edits: attempt.result.edits, caveats: caveatsOf(attempt, attempt.result, replacement, losesEdit) }
          : [],
      ),
    );
    return {
      fix: joined([...advice, replacement && whatTheEditAchieves(replacement, left, own, losesEdit)]),
      fixStatus: statusOf(own, left.length === 0 && !losesEdit),
      ...(edits.length > 0 && { edits }),
    };
  }

  private isRemoved(cause: AssessedCause): boolean {
    const { upstream } = cause;
    if (!upstream) return this.fixedCauses.has(cause);
    return upstream.needless !== 'no' && upstream.causes.every((each) => this.isRemoved(each));
  }
}

function joined(sentences: readonly (string | undefined)[]): string | undefined {
  return [...new Set(sentences)].filter(Boolean).join(' ') || undefined;
}

function isFixed({ result }: FixTask): boolean {
  return result?.status === 'edit' || result?.status === 'made';
}

function statusOf(attempts: FixTask[], coversAll: boolean): Finding['fixStatus'] {
  const statuses = attempts.map(({ result }) => result?.status);
  if (statuses.includes('stale')) return 'stale';
  if (!attempts.some(isFixed)) return undefined;
  if (!coversAll || !attempts.every(isFixed)) return 'partial';
  return statuses.includes('edit') ? 'complete' : 'made';
}

/** Those that follow from the judgement. The fixer gives each edit its own. */
function caveatsOf(
  { change, cause }: FixTask,
  { edits }: FixResult & { status: 'edit' },
  replacement: Assessment | undefined,
  losesEdit: boolean,
): string[] {
  const setsValue = edits[0]?.kind === 'set-value';
  // The plan of an import shows that the configuration is not the resource's.
  const isProven = cause ? cause.proven || change.importing : !setsValue;
  // The old release's OS label, say, would stop a cluster of a new release from starting.
  const isReplacedAnyway = !change.importing && replacement?.needless === 'no' && !losesEdit;
  return [
    !isProven && 'The plan does not prove that the change is needless.',
    setsValue &&
      isProven &&
      isReplacedAnyway &&
      `If the ${nounOf(change.type)} is replaced for its other causes, the new one gets this value too.`,
    losesEdit && 'Any other change that the replacement delivers would stay unapplied.',
  ].filter((caveat) => typeof caveat === 'string');
}

/** Only a fix that removes every cause promises anything. */
function whatTheEditAchieves(
  { change, causes, doubts }: Assessment,
  left: AssessedCause[],
  own: FixTask[],
  losesEdit: boolean,
): string | undefined {
  const noun = nounOf(change.type);
  const others = left.filter((cause) => !own.some((attempt) => attempt.cause === cause));
  if (others.length > 0) {
    const names = others.map(({ difference }) => (difference ? quote(difference.path.join('.')) : 'a request'));
    return `That alone does not keep the ${noun}: it is also replaced for ${listOf(names, 3)}.`;
  }
  if (left.length > 0 || losesEdit || doubts.length > 0 || !own.some(({ result }) => result?.status === 'edit'))
    return undefined;
  return causes.length > own.length
    ? `With those for its other causes, the edit keeps the ${noun}.`
    : `The edit keeps the ${noun}.`;
}

/** The rule's advice, as far as the owner of the resource's code can follow it, and what the fixer found. */
function sentencesOf({ fix, change }: Observed, attempts: FixTask[]): (string | undefined)[] {
  const advice = adviceIn(fix);
  const owner = attempts[0]?.result?.owner;
  const ignores = advice.some((part) => typeof part !== 'string');
  // The rule's advice is to set the value, which this module would refuse.
  const isRefused = ({ request, result }: FixTask) =>
    result?.status === 'none' && result.reason.kind === 'no-input' && !onlyIgnores(request);
  const followable =
    owner && attempts.every(isRefused)
      ? []
      : advice.filter((part) => typeof part === 'string' || (owner ?? 'user') === 'user');
  return [
    ...(editsOnlyIgnore(attempts) ? ignoringFirst(followable) : followable).map(sentenceOf),
    !owner && ignores && change?.address.startsWith('module.') ? IN_THE_MODULE : undefined,
    ...attempts.flatMap((attempt) => [defaultNote(attempt), ...resultNotes(attempt, followable.length > 0)]),
  ];
}

function editsOnlyIgnore(attempts: FixTask[]): boolean {
  const remedies = attempts.flatMap(({ result }) => (result?.status === 'edit' ? result.remedy : []));
  return remedies.length > 0 && remedies.every(isIgnore);
}

/** The advice opens with what the diff below it does, and the rule's first choice becomes the alternative. */
function ignoringFirst(advice: readonly Advice[]): readonly Advice[] {
  const [first, ...rest] = advice;
  const ignoring = rest.find((part) => typeof part !== 'string');
  if (typeof first !== 'string' || !ignoring) return advice;
  const opening = ignoring.lead === 'Or' ? { ignore: ignoring.ignore } : ignoring;
  return [opening, `Or ${first.charAt(0).toLowerCase()}${first.slice(1)}`, ...rest.filter((part) => part !== ignoring)];
}

function sentenceOf(advice: Advice): string {
  if (typeof advice === 'string') return advice;
  const clause = ignoreChanges(...advice.ignore);
  return advice.lead ? `${advice.lead} ${clause}.` : `${clause.charAt(0).toUpperCase()}${clause.slice(1)}.`;
}

function isIgnore(remedy: Remedy): boolean {
  return typeof remedy === 'object' ? 'ignore' in remedy : remedy === 'ignore';
}

/** Whether no remedy changes the value. A provider version is advice, and never an edit. */
function onlyIgnores({ remedies }: FixRequest): boolean {
  return remedies.every((remedy) => (typeof remedy === 'object' ? !('set' in remedy) : remedy === 'ignore'));
}

function defaultNote({ moduleDefault, request: { path, live, planned } }: FixTask): string | undefined {
  if (!moduleDefault || moduleDefault === 'overridden') return undefined;
  const subject = `The module's default for ${quote(schemaName(path))}`;
  return moduleDefault === 'changed'
    ? `${subject} changed from ${shown(live)} to ${shown(planned)}.`
    : `${subject} is ${shown(planned)} and the live value is ${shown(live)}, so the default may have changed with its version.`;
}

function resultNotes({ request, result }: FixTask, hasAdvice: boolean): string[] {
  if (!result) return [];
  switch (result.status) {
    case 'made':
      return ['The files have this fix already: plan again.'];
    case 'stale':
      return ['The files differ from what was planned, so there is no edit: plan again.'];
    case 'edit':
      return editNotes(request, result);
    case 'none':
      return noEditNotes(request, result, hasAdvice);
  }
}

function editNotes(request: FixRequest, { remedy, sets, owner, obstacle }: FixResult & { status: 'edit' }): string[] {
  if (isIgnore(remedy) && !onlyIgnores(request)) {
    const why = (obstacle && clauseFor(obstacle)) ?? 'the value cannot be edited for this resource alone';
    return [`The edit ignores ${quote(referenceTo(request.ignorable))}, since ${why}.`];
  }
  return sets && owner !== 'user' ? [`For the module, set ${quote(sets.input)} to ${shown(sets.value)}.`] : [];
}

function clauseFor(reason: NoEdit): string | undefined {
  switch (reason.kind) {
    case 'unreadable':
      return reason.why;
    case 'shared':
      return `${quote(reason.reader)} reads the same value`;
    case 'repeated':
      return `other instances of ${quote(reason.block)} get the same value`;
    case 'already-moved':
      return 'Terraform would refuse it as it stands: another `moved` or `removed` block has one of these addresses, so chain them by hand';
    default:
      return undefined;
  }
}

function whyNoEdit(reason: NoEdit): string | undefined {
  const clause = clauseFor(reason);
  return clause && `There is no edit, since ${clause}.`;
}

function noEditNotes(
  request: FixRequest,
  { reason, owner, release }: FixResult & { status: 'none' },
  hasAdvice: boolean,
): string[] {
  const attribute = quote(schemaName(request.path));
  const why = whyNoEdit(reason);
  if (why) return [why];
  if (!owner || owner === 'user') return [];

  const obstacle = onlyIgnores(request)
    ? `A module's call cannot ignore ${quote(referenceTo(request.ignorable))}: that takes a copy of the module with a \`lifecycle\` block.`
    : owner === 'unread module'
      ? `The module's code is not at hand, so check that it has an input for ${attribute}.`
      : reason.kind === 'no-input' && `The module has no input for ${attribute}.`;
  return obstacle ? [obstacle, ...versionNotes(request, release, hasAdvice)] : [];
}

/** A rule's own advice names the provider upgrade, so that is added only where the advice was dropped. */
function versionNotes({ path, remedies }: FixRequest, release: string, hasAdvice: boolean): string[] {
  const inputs = MODULE_INPUTS.filter(
    ({ source, attribute }) => source.test(release) && attribute === schemaName(path),
  );
  return [
    ...inputs.map(
      ({ since }) => `It has one from version ${since}; read that plan too, since other defaults change with it.`,
    ),
    ...remedies.flatMap((remedy) => {
      if (typeof remedy !== 'object') return [];
      if ('stayBelow' in remedy) return `An AWS provider before ${remedy.stayBelow} does not have the fault.`;
      return 'upgradeTo' in remedy && !hasAdvice ? `Move the AWS provider to ${remedy.upgradeTo} or later.` : [];
    }),
  ];
}

/** Only for a value that the request may show. */
function shown(value: Value): string {
  return value === null || value === '' ? 'none' : listOf(leavesOf(value).map(String).map(quote));
}
