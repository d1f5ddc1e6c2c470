import { join } from 'node:path';
import { analyze } from '../../src/analyze/analyze.js';
import { changesSince } from '../../src/git/changes.js';
import { checkoutRepository } from '../../src/git/checkout.js';
import { analyzeOptions } from '../../src/options/analysis.js';
import { Inputs } from '../../src/options/inputs.js';
import { reportText } from '../../src/render/text.js';
import { signOff } from '../../src/report/items.js';
import { Diff } from '../../src/source/diff.js';
import { committed, stage } from '../git/repository.js';
import { writeFiles } from '../support/processes.js';
import { applyEdit } from './pull-request.js';

export const main = (body, type = 'aws_emr_cluster') => `resource "${type}" "main" {\n${body}\n}\n`;

/**
 * Analyses a plan against a real git change, given as for `pullRequest`. `line` sums a location up as `+text`, or as
 * `-text` for a deleted line. `reads` are the files that were asked for.
 */
export async function analysed(plan, files, edits, { withDiff = true, inputs = {}, directory = '.' } = {}) {
  const root = committed(files);
  const edited = Object.fromEntries(Object.entries(edits).map(([name, edit]) => [name, applyEdit(files[name], edit)]));
  stage(root, edited);
  const diff = withDiff ? new Diff(await changesSince(root, 'HEAD')) : undefined;
  writeFiles(root, { [`${directory}/plan.json`]: typeof plan === 'string' ? plan : JSON.stringify(plan) });

  const given = {
    'plan-file': join(root, directory, 'plan.json'),
    'working-directory': join(root, directory),
    'provider-version': '6.46.0',
    ...inputs,
  };
  const options = analyzeOptions(new Inputs((name) => given[name]), root);
  const checkout = checkoutRepository(root);
  const [reads, givenUp] = [[], []];
  const repository = { ...checkout, read: (path) => (reads.push(path), checkout.read(path)) };
  const log = { debug: (text) => givenUp.push(text) };
  const analysis = await analyze(options, { root, sources: async () => ({ repository, diff }) }, log);
  const stacks = signOff(analysis.stacks);
  // A crash gives no finding, which is also what many tests expect.
  const failure = stacks[0].error ?? givenUp[0];
  if (failure) throw new Error(failure);

  function line({ file, line: number, side }) {
    const text = side === 'LEFT' ? files[file] : (edited[file] ?? files[file]);
    return `${side === 'LEFT' ? '-' : '+'}${text.split('\n')[number - 1].trim()}`;
  }
  const ofRule = (id) => stacks[0].findings.filter(({ rule }) => rule === id);
  return {
    findings: stacks[0].findings,
    notChecked: stacks[0].notChecked ?? [],
    lost: ofRule('lost-edit'),
    replaced: ofRule('forced-replacement'),
    text: reportText({ stacks }),
    line,
    reads,
  };
}
