import { readFileSync } from 'node:fs';
import { getInput, setOutput } from '@actions/core';

/* The least that a plan commenter can do: load the toolkit and parse the plan. */

const plan = JSON.parse(readFileSync(getInput('plan-file'), 'utf8'));
const replaced = plan.resource_changes.filter(({ change }) => change.actions.length === 2);
setOutput('replacements', replaced.length);
