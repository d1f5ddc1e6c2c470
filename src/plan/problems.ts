import { InputError } from '../base/errors.js';

const MEGABYTE = 1024 * 1024;
export const LIMITS = { nesting: 512, valueBytes: 64 * MEGABYTE, textBytes: 256 * MEGABYTE, textLines: 2e6 };

const SHOW = '`terraform show -json tfplan > plan.json`';
const PLAN_AND_SHOW = `\`terraform plan -out=tfplan\`, then ${SHOW}`;

/** Each names the cause and the fix, and none quotes the file, which holds secrets. */
const PROBLEMS = {
  empty: `It is empty. Check that the plan step succeeded, and save the plan with ${SHOW}.`,
  cutOff: `It is cut off before the plan ends. Check that the step that wrote it finished, and save it again with ${SHOW}.`,
  unfinished: `It is cut off: no \`Plan:\` or \`No changes.\` line closes the plan. Save the whole output of \`terraform plan\` (Terraform 0.11's \`show\` leaves that line out), or use ${SHOW}.`,
  missingUnit:
    'It is cut off: Terragrunt started a unit whose plan is missing. Check that every unit finished, and save the whole output, or use `--json-out-dir`.',
  mixed: `It holds both plan text and plan JSON. Save one of them alone, best with ${SHOW}.`,
  malformed: `It is not valid JSON. Save it again with ${SHOW}, and let nothing else write to that file.`,
  errored: 'The plan failed, so its changes are incomplete. Fix the error that Terraform reported, and plan again.',
  state: `It is a state file, not a plan. Run ${PLAN_AND_SHOW}.`,
  progressLog: `It is the progress log of \`plan -json\`, which has no attribute values. Run ${PLAN_AND_SHOW}.`,
  utf16:
    'It is UTF-16, as `>` writes in Windows PowerShell. Save it as UTF-8 with `terraform show -json tfplan | Out-File -Encoding utf8 plan.json`.',
  binary011:
    'It is a binary plan of Terraform 0.11, which cannot show it as JSON. Save its text with `terraform plan -no-color > plan.txt`.',
  notAPlan: `It is neither plan JSON, a binary plan nor the whole output of \`terraform plan\`. Run ${PLAN_AND_SHOW}.`,
  missingChanges: `Its summary counts more changes than its text shows. Save the whole output, or better, use ${SHOW}.`,
  newerFormat: 'Its `format_version` is newer than 1.x. Upgrade emr-guard.',
  tooDeep: `It nests more than ${LIMITS.nesting} levels deep, which is the limit. Check that it is the output of ${SHOW}.`,
  valueTooLarge: `One resource or section in it is larger than the limit of ${LIMITS.valueBytes / MEGABYTE} MB. Move large content out of that resource's attributes, or into another stack.`,
  textTooLarge: `It is text larger than the limit of ${LIMITS.textBytes / MEGABYTE} MB or ${LIMITS.textLines / 1e6} million lines. Plain JSON has no such limit: use ${SHOW}.`,
};

export function unreadable(problem: keyof typeof PROBLEMS): InputError {
  return new InputError(PROBLEMS[problem]);
}
