import { InputError } from '../base/errors.js';
import { listOf, quote } from '../base/prose.js';
import { isAttributes, memberOf, namesIn, OPAQUE, someLeaf, type Value, valueAt } from '../plan/value.js';
import { withLoads } from '../source/loads.js';
import { markedEphemeral, wasSetInPlan } from './ephemeral.js';
import { explicitSources, hclValue, implicitSources, valuesIn, type VariableSources } from './given-variables.js';
import type { TerraformOptions } from './options.js';
import { declaredVariablesIn } from './plan-file.js';
import type { SavedPlan } from './root-module.js';

/*
 * Terraform refuses variables that do not fit a saved plan, but only once it applies, after the guards have cancelled
 * jobs. These checks come first. No message shows a value, since it may be a secret.
 */

interface Context {
  options: TerraformOptions;
  ephemeral: string[];
  /** The variables that Terragrunt sets, or `unknown` where its `extra_arguments` may set any. */
  setByUnit: string[] | 'unknown';
}

/** Throws with every misfit at once. Returns the warnings. */
export async function checkVariables(plan: SavedPlan, { options, ephemeral, setByUnit }: Context): Promise<string[]> {
  const declared = declaredVariablesIn(plan.json);
  const explicit = explicitSources(options);
  const { values, givenNames } = await withLoads(() => {
    const sources = ephemeral.length > 0 ? [explicit, implicitSources(options, 'apply')] : [];
    return {
      values: valuesOf(explicit, plan),
      givenNames: [...sources.flatMap(namesOf), ...(setByUnit === 'unknown' ? [] : setByUnit)],
    };
  });

  // Terraform's plan says which ones were set. OpenTofu's says which ones it cannot do without.
  const isOpenTofu = markedEphemeral(plan.json).length > 0;
  const isNeeded = (name: string) =>
    isOpenTofu ? valueAt(declared, [name, 'required']) === true : wasSetInPlan(plan.file, name);
  const absent = ephemeral.filter((name) => !givenNames.includes(name));
  const missing = absent.filter(isNeeded);
  const held = [...values].filter(([name]) => Object.hasOwn(plan.variables, name) && !ephemeral.includes(name));

  const problems = [
    ...about(
      explicit.assignments.map(([name]) => name).filter((name) => valueAt(declared, [name]) === null),
      (names) => `\`var\` sets ${names}, which the root module does not declare. Correct the name, or leave it out.`,
    ),
    ...about(
      held.filter(([name, value]) => differs(value, memberOf(plan.variables, name))).map(([name]) => name),
      (names) =>
        `The saved plan has another value for ${names} than \`var\` or \`var-file\` gives, and a saved plan cannot be changed. Make a new plan with that value, or leave it out here.`,
    ),
    ...about(
      isOpenTofu ? [] : ephemeral.filter((name) => givenNames.includes(name) && !isNeeded(name)),
      (names) =>
        `The plan was made without ${names}, and Terraform refuses an ephemeral variable that is set only for the apply. Make a new plan with it, or leave it out here.`,
    ),
    ...about(
      setByUnit === 'unknown' ? [] : missing,
      (names) =>
        `The apply needs ${names} again, since no plan holds an ephemeral variable. Give it in \`var\` or \`var-file\`.`,
    ),
  ];
  if (problems.length > 0) throw new InputError(problems.join('\n'));

  const unless = setByUnit === 'unknown' ? "Unless Terragrunt's `extra_arguments` sets it, " : '';
  return [
    ...about(
      held.filter(([, value]) => someLeaf(value, (leaf) => leaf === OPAQUE)).map(([name]) => name),
      (names) => `The value given for ${names} is no plain literal, so it was not compared. The plan's value is used.`,
    ),
    ...about(missing, (names) => `${unless}the apply will fail for want of the ephemeral ${names}.`),
    ...about(
      isOpenTofu ? absent.filter((name) => !isNeeded(name)) : [],
      (names) =>
        `${unless}OpenTofu will use the default of the ephemeral ${names}, whatever the plan was made with. To use another value, give it in \`var\` or \`var-file\`.`,
    ),
  ];
}

function about(names: string[], sentence: (names: string) => string): string[] {
  const noun = names.length > 1 ? 'variables' : 'variable';
  return names.length > 0 ? [sentence(`${noun} ${listOf(names.map(quote), Infinity)}`)] : [];
}

function namesOf({ assignments, files }: VariableSources): string[] {
  return [...files.flatMap(valuesIn), ...assignments].map(([name]) => name);
}

/** The last value of each. The plan's value shows whether Terraform took the text of a `var` as it is, or as HCL. */
function valuesOf({ assignments, files }: VariableSources, { variables }: SavedPlan): Map<string, Value> {
  const assigned = assignments.map(([name, text]): [string, Value] => {
    const planned = memberOf(variables, name);
    if (!differs(text, planned)) return [name, text];
    const parsed = typeof planned === 'object' || text.startsWith('"') ? hclValue(text) : undefined;
    return [name, parsed === undefined || (planned === null && parsed !== null) ? text : parsed];
  });
  return new Map([...files.flatMap(valuesIn), ...assigned]);
}

/** Terraform converts between `3` and `"3"`. */
function differs(given: Value, planned: Value): boolean {
  if (given === OPAQUE || given === planned) return false;
  if (Array.isArray(given) && Array.isArray(planned)) {
    return given.length !== planned.length || given.some((item, index) => differs(item, planned[index] ?? null));
  }
  if (isAttributes(given) && isAttributes(planned)) {
    return namesIn(given, planned).some((name) => differs(memberOf(given, name), memberOf(planned, name)));
  }
  return typeof given === 'object' || typeof planned === 'object' || String(given) !== String(planned);
}
