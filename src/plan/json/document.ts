import { NEIGHBOUR_ATTRIBUTES } from '../../provider/neighbours.js';
import { CLUSTER, isAnyEmrType, isEmrType, SECURITY_CONFIGURATION, SECURITY_GROUP } from '../../provider/types.js';
import { securityGroupIds } from '../cluster.js';
import { asReverted, type Change, creates, destroys, type Plan } from '../model.js';
import { unreadable } from '../problems.js';
import { isAttributes, textAt, type Value, valueAt } from '../value.js';
import { Configuration } from './configuration.js';
import type { JsonCursor, Span } from './cursor.js';
import { findEmrResources, taintedAddresses } from './prior-state.js';
import { readChange, readHead, readOutputs, readWholeChange } from './resource.js';

/** What one pass over a document finds. Parts that may be needed later are noted by position, and parsed on demand. */
interface Survey {
  sections: Map<string, Span>;
  changes: Map<Change, Span>;
  /** By type. */
  unchanged: Map<string, (Span & { address: string })[]>;
  drift: Map<string, Span>;
  deferredReads: string[];
  emrInState: Span[];
  /** How many of those have an entry in `resource_changes`. */
  emrPlanned: number;
  /** A refresh-only plan has no entry in `resource_changes`, not even for what stays as it is. */
  plansResources: boolean;
  configuration: Configuration;
}

/** Reads one `show -json` document, and leaves the cursor after it. */
export function readDocument(cursor: JsonCursor): Plan {
  const survey = surveyDocument(cursor);
  const section = (name: string) => {
    const span = survey.sections.get(name);
    return span ? (cursor.parse(span) as Value) : null;
  };
  refuseOtherDocuments(survey.sections, section);

  const changes = [...survey.changes.keys(), ...clustersUsingDestroyed(cursor, survey)];
  for (const change of changes) addDrift(cursor, change, survey.drift.get(change.address));
  markTainted(cursor, changes, survey.emrInState);
  const { configuration } = survey;
  configuration.variables = variableValues(section('variables'));
  for (const change of changes) {
    if (change.type === CLUSTER && creates(change)) change.dependencies = configuration.dependenciesOf(change.address);
  }

  // OpenTofu, and Terraform before 1.8, do not say that a plan is targeted. 1.5 does not even say that it failed.
  const complete = section('complete') ?? survey.emrPlanned >= survey.emrInState.length;
  return {
    format: 'json',
    terraformVersion: textAt(section('terraform_version')),
    complete: complete !== false,
    changes,
    *unchanged(type, isWanted = () => true) {
      for (const span of survey.unchanged.get(type) ?? []) if (isWanted(span.address)) yield readChange(cursor, span);
    },
    unchangedHolding: (type, text) =>
      (survey.unchanged.get(type) ?? [])
        .filter((span) => cursor.mayHold(span, text))
        .map((span) => readChange(cursor, span)),
    whole(change) {
      const span = isEmrType(change.type) ? undefined : survey.changes.get(change);
      return span ? readWholeChange(cursor, span) : change;
    },
    changedOutputs: () => readOutputs(section('output_changes')),
    references: (address, path) => configuration.references(address, path),
    sources: (address, path) => configuration.sources(address, path),
    outputsFrom: (call, address) => configuration.outputsFrom(call, address),
    hasProvisioner: (address) => configuration.hasProvisioner(address),
    moduleSource: (address) => configuration.moduleSource(address),
    providerOf: (address) => configuration.providerOf(address),
    unchangedAddresses: (type) => survey.unchanged.get(type)?.map(({ address }) => address) ?? [],
    drifted: survey.plansResources
      ? []
      : [...survey.drift.values()].map((span) => asReverted(readChange(cursor, span))),
    deferredReads: survey.deferredReads,
    providerConstraints: configuration.providerConstraints,
    variables: configuration.variables,
    secrets: configuration.secrets(),
  };
}

function surveyDocument(cursor: JsonCursor): Survey {
  const survey: Survey = {
    sections: new Map(),
    changes: new Map(),
    unchanged: new Map(),
    drift: new Map(),
    deferredReads: [],
    emrInState: [],
    emrPlanned: 0,
    plansResources: false,
    configuration: new Configuration(cursor),
  };
  for (const key of cursor.members()) {
    const start = cursor.position;
    if (key === 'resource_changes') surveyChanges(cursor, survey);
    else if (key === 'resource_drift') surveyDrift(cursor, survey);
    else if (key === 'prior_state') survey.emrInState = findEmrResources(cursor);
    else if (key === 'configuration') survey.configuration.survey();
    else cursor.skip();
    survey.sections.set(key, { start, end: cursor.position });
  }
  return survey;
}

function surveyChanges(cursor: JsonCursor, survey: Survey): void {
  for (const span of cursor.elements()) {
    const { address, managed, deferredRead, action, moved, type } = readHead(cursor, span);
    if (deferredRead) survey.deferredReads.push(address);
    if (!managed) continue;
    survey.plansResources = true;
    if (isEmrType(type) && action !== 'create') survey.emrPlanned++;
    if (action !== 'no-op' || moved) survey.changes.set(readChange(cursor, span), span);
    else if (isEmrType(type) || Object.hasOwn(NEIGHBOUR_ATTRIBUTES, type)) {
      if (!survey.unchanged.has(type)) survey.unchanged.set(type, []);
      survey.unchanged.get(type)?.push({ start: span.start, end: span.end, address });
    }
  }
}

function surveyDrift(cursor: JsonCursor, survey: Survey): void {
  for (const span of cursor.elements()) {
    const { address, type, deposed } = readHead(cursor, span);
    if (isAnyEmrType(type) && !deposed) survey.drift.set(address, span);
  }
}

function refuseOtherDocuments(sections: Survey['sections'], section: (name: string) => Value): void {
  const has = (...names: string[]) => names.some((name) => sections.has(name));
  if (has('@level', '@message')) throw unreadable('progressLog');
  if (section('errored') === true) throw unreadable('errored');
  if (!has('resource_changes', 'planned_values', 'errored')) {
    const isState = has('lineage', 'serial', 'values') || (has('format_version') && sections.size <= 2);
    throw unreadable(isState ? 'state' : 'notAPlan');
  }
  const version = textAt(section('format_version'));
  if (version === undefined) throw unreadable('notAPlan');
  if (!/^[01]\./.test(version)) throw unreadable('newerFormat');
}

function clustersUsingDestroyed(cursor: JsonCursor, { changes, unchanged }: Survey): Change[] {
  const destroyed = new Set(
    [...changes.keys()]
      .filter((change) => destroys(change) && [SECURITY_CONFIGURATION, SECURITY_GROUP].includes(change.type))
      .flatMap(({ type, before }) => textAt(before, type === SECURITY_GROUP ? 'id' : 'name') ?? []),
  );
  if (destroyed.size === 0) return [];
  // Searching first saves parsing most clusters, but only while the names are few.
  const names = [...destroyed];
  return (unchanged.get(CLUSTER) ?? []).flatMap((span) => {
    if (names.length <= 16 && !names.some((name) => cursor.mayHold(span, name))) return [];
    const cluster = readChange(cursor, span);
    const used = [textAt(cluster.before, 'security_configuration') ?? '', ...securityGroupIds(cluster.before)];
    return used.some((name) => destroyed.has(name)) ? cluster : [];
  });
}

function addDrift(cursor: JsonCursor, change: Change, span: Span | undefined): void {
  // A type without a table keeps too few of its values to tell drift from an edit.
  if (!span || change.deposed || !isEmrType(change.type)) return;
  const { action, before, after, sensitivePaths } = readChange(cursor, span);
  change.drift = action === 'delete' ? 'deleted' : { lastApplied: before, live: after };
  change.sensitivePaths = change.sensitivePaths.concat(sensitivePaths);
}

/** Before 0.15.2 a change has no `action_reason`, and only the state tells of a taint. */
function markTainted(cursor: JsonCursor, changes: Change[], emrInState: Span[]): void {
  const unexplained = changes.filter(
    ({ type, action, reason, replacePaths }) => isEmrType(type) && action === 'replace' && !reason && !replacePaths,
  );
  if (unexplained.length === 0) return;
  const isTainted = taintedAddresses(cursor, emrInState);
  for (const change of unexplained) if (isTainted(change.address)) change.reason = 'replace_because_tainted';
}

function variableValues(variables: Value): Plan['variables'] {
  const entries = Object.entries(isAttributes(variables) ? variables : {});
  return Object.fromEntries(entries.map(([name, variable]) => [name, valueAt(variable, ['value'])]));
}
