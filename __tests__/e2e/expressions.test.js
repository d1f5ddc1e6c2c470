import { afterAll, expect, test } from '@jest/globals';
import { isWhollyKnown } from '../../src/source/values/certain.js';
import { agrees, outputsIn } from '../source/evaluated.js';
import { removeScratch } from '../support/processes.js';
import { builtInStack } from './lab/built-in.js';
import { randomExpressions, VARIABLES } from './lab/expressions.js';

afterAll(removeScratch);

const SEED = Number(process.env.SEED ?? 1);

test(`random expressions have Terraform's value or none (SEED=${SEED})`, async () => {
  // An error must be an error for us too, and must not end the plan.
  const expressions = randomExpressions(SEED, 2000).map((text) => `try([${text}], "error")`);
  const outputs = expressions.map((text, index) => `output "o${index}" {\n  value = ${text}\n}\n`);
  const { folder, terraform } = builtInStack({ 'main.tf': VARIABLES + outputs.join('') });
  terraform('plan', '-out=tfplan');
  const plan = JSON.parse(terraform('show', '-json', 'tfplan'));

  const variables = Object.fromEntries(Object.entries(plan.variables).map(([name, { value }]) => [name, value]));
  const ours = await outputsIn(folder, Object.keys(plan.output_changes), variables);
  const results = expressions.map((text, index) => ({
    text,
    ours: ours[`o${index}`],
    terraform: plan.output_changes[`o${index}`].after,
  }));
  expect(results.filter((result) => !agrees(result.ours, result.terraform))).toEqual([]);
  // "Unknown" always agrees, so most must be known, and must be values.
  const values = results.filter((result) => result.terraform !== 'error' && isWhollyKnown(result.ours));
  expect(values.length).toBeGreaterThan(results.length / 2);
});
