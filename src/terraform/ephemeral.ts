import { isAttributes, type Value, valueAt } from '../plan/value.js';
import { parseBody } from '../source/hcl/parse.js';
import { withLoads } from '../source/loads.js';
import { sourceFile } from '../source/revision.js';
import { filesInPlan, textsInPlan } from './binary-plan.js';
import { declaredVariablesIn } from './plan-file.js';

/* No plan holds the value of an ephemeral variable. Its JSON shows the default, as if that had been used. */

const ROOT_HCL_FILE = /^tfconfig\/m-\/[^/]+\.tf$/;
const ROOT_JSON_FILE = /^tfconfig\/m-\/[^/]+\.tf\.json$/;

/** Only OpenTofu marks them in the plan's JSON. */
export function markedEphemeral(json: string): string[] {
  return ephemeralAmong(declaredVariablesIn(json));
}

/** For Terraform, they are read from the copy of the configuration that is in the binary plan. */
export async function ephemeralVariables({ file, json }: { file: string; json: string }): Promise<string[]> {
  const texts = (pattern: RegExp) =>
    textsInPlan(file, (name) => pattern.test(name)).filter((text) => text.includes('ephemeral'));
  const inHcl = await withLoads(() => texts(ROOT_HCL_FILE).flatMap(declaredInHcl));
  return [...new Set([...markedEphemeral(json), ...inHcl, ...texts(ROOT_JSON_FILE).flatMap(declaredInJson)])];
}

/**
 * Whether Terraform made the plan with a value for this ephemeral variable. Only the binary plan says so: it lists the
 * name as protobuf field 28, whose tag cannot occur in text.
 */
export function wasSetInPlan(planFile: string, name: string): boolean {
  const bytes = Buffer.from(name);
  const field = Buffer.concat([Buffer.from([0xe2, 0x01, bytes.length]), bytes]);
  return filesInPlan(planFile, (file) => file === 'tfplan').some((plan) => plan.includes(field));
}

function declaredInHcl(text: string): string[] {
  return parseBody(sourceFile('', text)).blocks.flatMap(({ type, labels, body }) => {
    const setting = type === 'variable' ? body.attributes.get('ephemeral')?.expression : undefined;
    return setting?.kind === 'literal' && isTrue(setting.value) ? labels : [];
  });
}

function declaredInJson(text: string): string[] {
  return membersOf(JSON.parse(text) as Value).flatMap(([type, blocks]) =>
    type === 'variable' ? ephemeralAmong(blocks) : [],
  );
}

function ephemeralAmong(variables: Value): string[] {
  return membersOf(variables).flatMap(([name, body]) =>
    [body].flat().some((each) => isTrue(valueAt(each, ['ephemeral']))) ? name : [],
  );
}

/** Terraform's JSON syntax takes a list of objects wherever it takes one. */
function membersOf(value: Value): [string, Value][] {
  return [value]
    .flat()
    .filter(isAttributes)
    .flatMap((object) => Object.entries(object));
}

function isTrue(flag: Value): boolean {
  return flag === true || flag === 'true';
}
