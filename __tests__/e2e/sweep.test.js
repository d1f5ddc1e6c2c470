import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { DEFAULT_PROVIDER } from '../../scripts/install-tools.js';
import { isEmpty } from '../../src/plan/value.js';
import { argumentAt, argumentsAlong, editAt, isComputedBy, TABLES } from '../../src/provider/tables.js';
import { ProviderVersion } from '../../src/provider/version.js';
import { findingsIn } from '../support/plans.js';
import { startLab } from './lab/lab.js';
import { firstOf, sweep } from './lab/sweep.js';
import { SECRET } from './lab/sweep-values.js';

/* The tables in src/provider/resources, held against real providers. SWEEP_PROVIDERS names other versions to try. */

const VERSIONS = process.env.SWEEP_PROVIDERS?.split(',') ?? [DEFAULT_PROVIDER, '3.69.0', '2.30.0'];
const PLANNED = { replaces: 'delete,create', updates: 'update', 'not-applied': 'update', 'not-planned': 'no-op' };
/** The schema calls these optional and computed, but the provider or AWS decides them. */
const SPECIAL = ['id', 'tags_all', 'region'];
/** Neither is an argument of the resource in AWS. An edit of `timeouts` alone plans nothing. */
const UNSWEPT = ['tags_all', 'timeouts'];

let lab;
beforeAll(async () => (lab = await startLab()));
afterAll(() => lab.stop());

const nameOf = ({ type, path }) => [type, ...path].join('.');

function* walk(type, members, outer = []) {
  for (const [name, member] of Object.entries(members ?? {})) {
    const path = [...outer, name];
    yield { type, path, ...member };
    yield* walk(type, member.members, path);
  }
}

const ROWS = TABLES.flatMap(({ type, members }) => [...walk(type, members)]);

describe.each(VERSIONS)('AWS provider %s', (version) => {
  const provider = new ProviderVersion(version);
  let cases, plan, schema;

  beforeAll(async () => {
    const swept = await sweep(await lab.stack({}, { provider: version }), version);
    ({ cases, plan } = swept);
    schema = Object.entries(swept.members).flatMap(([type, members]) => [...walk(type, members)]);
  });

  /** One line for each thing whose `actual` is not its `expected`. */
  function faults(things, compare) {
    expect(things.length).toBeGreaterThan(0);
    return things.flatMap((thing) => {
      const [actual, expected] = compare(thing).map((value) => JSON.stringify(value));
      return actual === expected ? [] : `${thing.how ?? ''} ${nameOf(thing)}: ${actual}, not ${expected}`;
    });
  }
  const casesThat = (...hows) => cases.filter(({ how }) => hows.includes(how));

  test('every argument has a row', () => {
    const rows = new Set(ROWS.map(nameOf));
    expect(schema.map(nameOf).filter((name) => !rows.has(name))).toEqual([]);
  });

  test('each row says what the schema says, and nothing sensitive is harmless', () => {
    const ordinary = schema.filter(({ path }) => !SPECIAL.includes(path.join()));
    const found = faults(ordinary, ({ type, path, collection, computed, readOnly = false, sensitive }) => {
      const row = argumentAt(type, path);
      // Bootstrap actions were a set before 2.56.0, which is the bug that the rule bootstrap-order reports.
      const rowCollection = path.join() === 'bootstrap_action' && provider.isIn('<2.56.0') ? 'set' : row.collection;
      const rowComputed = computed === undefined ? undefined : isComputedBy(provider, type, path);
      return [
        [collection, computed, readOnly, false],
        [rowCollection, rowComputed, row.edit === 'read-only', Boolean(sensitive && row.harmless)],
      ];
    });
    expect(found).toEqual([]);
  });

  test('an unedited resource plans nothing', () => {
    expect(faults(casesThat('keep'), ({ change }) => [change.outcome, 'no-op'])).toEqual([]);
  });

  test('an edit or a new block is planned as its row says', () => {
    const found = faults(casesThat('change', 'add'), ({ type, path, change }) => [
      change.outcome,
      PLANNED[editAt(type, path, provider)],
    ]);
    expect(found).toEqual([]);
  });

  test('a deletion plans nothing just where its row is computed or not planned', () => {
    const found = faults(casesThat('remove'), ({ type, path, change }) => [
      change.outcome === 'no-op',
      path[0] === 'region' || isComputedBy(provider, type, path) || argumentAt(type, path).edit === 'not-planned',
    ]);
    expect(found).toEqual([]);
  });

  test('a deleted argument gets the default of its row', () => {
    const planned = casesThat('remove').filter(({ change }) => change.outcome !== 'no-op');
    const scalars = planned.filter(({ type, path }) => {
      const { members, collection } = argumentAt(type, path);
      return !members && !collection;
    });
    const found = faults(scalars, ({ type, path, change }) => {
      const value = path.reduce((block, name) => firstOf(block)?.[name], change.after) ?? null;
      return [isEmpty(value) ? undefined : value, argumentAt(type, path).default];
    });
    expect(found).toEqual([]);
  });

  test('every replacement is reported as real, blames the edited argument and shows no secret', () => {
    const findings = findingsIn(plan, version);
    const replacements = findings.filter(({ rule }) => rule === 'forced-replacement');
    const found = faults(casesThat('change'), ({ type, name, path, change }) => {
      const finding = replacements.find(({ address }) => address === `${type}.${name}`);
      const blamed = finding?.causes.map(({ attribute }) => attribute.replaceAll(/\.\d+/g, ''));
      return [
        [blamed, finding?.avoidable],
        change.outcome.includes('delete') ? [[path.join('.')], false] : [null, null],
      ];
    });
    expect(found).toEqual([]);
    expect(JSON.stringify(findings)).not.toContain(SECRET);
  });

  if (provider.isIn(`>=${DEFAULT_PROVIDER}`)) {
    test('every row is in the schema, and the sweep edits it', () => {
      const current = ROWS.filter(({ type, path }) => !argumentsAlong(type, path).some(({ removedIn }) => removedIn));
      const names = new Set(schema.map(nameOf));
      expect(current.map(nameOf).filter((name) => !names.has(name))).toEqual([]);

      const edited = new Set(casesThat('change').map(nameOf));
      const editable = current.filter(
        ({ edit, members, path }) => edit !== 'read-only' && !members && !UNSWEPT.includes(path[0]),
      );
      // EKS is the only type of container provider.
      expect(editable.map(nameOf).filter((name) => !edited.has(name))).toEqual([
        'aws_emrcontainers_virtual_cluster.container_provider.type',
      ]);
    });
  }
});
