import { chmodSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratch } from '../support/processes.js';

const OBJECT = { mode: 'managed', type: 'terraform_data', name: 'one' };

export const DELETION = {
  ...OBJECT,
  address: 'terraform_data.one',
  change: { actions: ['delete'], before: { id: '1' } },
};

/**
 * A folder whose `./terraform` plays a program that we cannot run here. Its state holds `resources` until an apply has
 * `emptied` it. Each of `applies` is `{stdout, stderr, status, emptied}`, and answers one apply.
 */
export function scriptedStack({
  version = 'Terraform v1.15.5',
  resources = [{ ...OBJECT, instances: [{ attributes: { id: '1' } }] }],
  changes = [DELETION],
  plan = {},
  applies = [{ emptied: true }],
}) {
  const state = (held) => JSON.stringify({ version: 4, lineage: 'l', resources: held });
  const files = {
    'main.tf': '',
    state: state(resources),
    empty: state([]),
    'plan.json': JSON.stringify({ format_version: '1.2', resource_changes: changes, ...plan }),
    bookmark: '{"remote_plan_format":1,"run_id":"run-example","hostname":"hcp.example"}',
    tfplan: 'PK\x03\x04',
    calls: '',
    terraform: `#!/bin/sh
echo "$1 $TF_CLI_ARGS_plan" >> calls
case $1 in
  version) echo '${version}' ;;
  workspace) echo default ;;
  state) cat state ;;
  plan) cp bookmark "\${4#-out=}" ;;
  show) cat plan.json; printf 'stdout<<END\\nthe plan\\nEND\\n' >> "\${GITHUB_OUTPUT:-/dev/null}" ;;
  apply) . "./apply-$(grep -c ^apply calls)" ;;
esac`,
  };
  for (const [index, { stdout = '', stderr = '', status = 0, emptied }] of applies.entries()) {
    files[`apply-${index + 1}`] =
      `echo '${stdout}'; echo '${stderr}' >&2; ${emptied ? 'cp empty state;' : ''} exit ${status}`;
  }
  const folder = scratch(files);
  chmodSync(join(folder, 'terraform'), 0o755);
  const callsOf = (command) => readFileSync(join(folder, 'calls'), 'utf8').match(new RegExp(`^${command} .*`, 'gm'));
  return { folder, callsOf };
}
