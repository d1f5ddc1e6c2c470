import { expect, test } from '@jest/globals';
import { TerraformFailure } from '../../src/terraform/failure.js';
import { abandonedCluster, errorsIn, isInUse, movedAddresses, progressIn } from '../../src/terraform/output.js';
import { Secrets } from '../../src/terraform/secrets.js';

test('splits errors, and drops warnings, source lines and the values beside them', () => {
  const stderr = `
Warning: Deprecated

Error: Invalid function argument

  on main.tf line 3, in locals:
   3:   key = base64decode("literal-secret")
    ├────────────────
    │ local.password is "secret-value"

The value is not base64.

Error: Second
`;

  expect(errorsIn(stderr)).toEqual([
    'Error: Invalid function argument\n\n  on main.tf line 3, in locals:\n\nThe value is not base64.',
    'Error: Second',
  ]);
});

test("keeps a provisioner's output with its error, and cuts all of it where Terraform suppressed it", () => {
  const failed = (name) =>
    `Error: local-exec provisioner error\n\n  with a.${name},\n\nError running command 'x': exit status 3. Output: 1\n\nError: ${name}\nWarning: ${name}\n12:00:00.123 INFO x\nError: ${name}\n\n`;
  const stderr = `${failed('secret')}${failed('open')}Error: Failed to save state\n`;

  expect(errorsIn(stderr, 'a.secret (local-exec): (output suppressed due to sensitive value in config)')).toEqual([
    expect.stringMatching(/a\.secret,\s+The command failed \(exit status 3\)[^:]*$/),
    expect.stringMatching(/Output: 1\nError: open\nWarning: open\nError: open$/),
    'Error: Failed to save state',
  ]);
});

test('reads an error in colour and in a frame', () => {
  const stderr =
    '\x1b[31m╷\x1b[0m\n│ Error: Invalid value\n│\n│    3: key = "secret"\n│     │ var.a is "secret"\n│ Run init.\n╵\n';

  expect(errorsIn(stderr)).toEqual(['Error: Invalid value\n\nRun init.']);
});

test.each(['', 'panic: runtime error'])('a failure that prints %j is one error, and is not retried', (stderr) => {
  expect(errorsIn(stderr).map(isInUse)).toEqual([false]);
});

test.each([
  ["Error: Security configuration 'etl' cannot be deleted because it is in use by\nactive clusters.", true],
  ['Error: deleting EC2 Subnet (subnet-1): api error DependencyViolation: has dependencies', true],
  ['Error: deleting EMR Security Configuration (etl): AccessDeniedException', false],
  ['Error: deleting S3 Bucket (logs): BucketNotEmpty', false],
  ['Error: deleting IAM Role (emr): DeleteConflict: must detach all policies first', false],
])('%j is an in-use error: %j', (error, expected) => {
  expect(isInUse(error)).toBe(expected);
});

test.each([
  ["Error: waiting for EMR Cluster (j-1A) delete: timeout while waiting for state to become 'TERMINATED'", 'j-1A'],
  ['Error: error waiting for EMR\nCluster (j-1A) Instances to drain', 'j-1A'],
  ['Error: terminating EMR Cluster (j-1A): ValidationException', undefined],
])('%j abandons %j', (error, id) => {
  expect(abandonedCluster(error)).toBe(id);
});

test('reads the addresses of pending moves', () => {
  const error = String.raw`Error: Moved resource instances excluded by targeting

To create a valid plan, either remove your -target=... options altogether or
add the following additional target options:
  -target="module.a[\"x \\\"y\\\"\"].aws_vpc.old"
  -target="aws_vpc.new"`;

  expect(movedAddresses(error)).toEqual([String.raw`module.a["x \"y\""].aws_vpc.old`, 'aws_vpc.new']);
});

test.each([
  ['random_string.key: Destroying... [id=secret]', 'random_string.key: Destroying', undefined],
  ['a.b: Still creating... [id=secret, 1m10s elapsed]', 'a.b: Still creating (1m10s elapsed)', undefined],
  ['a.b["x: y"]: Destruction complete after 2s', 'a.b["x: y"]: Destruction complete after 2s', 'delete'],
  ['a.b: Creation complete after 1s [id=secret]', 'a.b: Creation complete after 1s', 'create'],
  ['a.b: Modifications complete after 1s [id=secret]', 'a.b: Modifications complete after 1s', 'update'],
  ['a.b (local-exec): secret: Destroying... now', undefined, undefined],
  ['password = "secret"', undefined, undefined],
])('shows %j as %j', (line, text, completed) => {
  expect([progressIn(line)?.text, progressIn(line)?.completed]).toEqual([text, completed]);
});

test.each([
  [
    'in a frame',
    '╷\n│ Error: deleting: in use by active clusters\n│\n│    3: key = "secret"\n╵\npassword = "secret"\n',
  ],
  ['before more progress', 'Error: deleting: in use by active clusters\n\na.b: Destroying... [id=secret]\n'],
  ['before its last line', 'Error: deleting: in use by active clusters\n\nOperation failed: secret (exit 1)\n'],
])("takes a remote run's error %s from standard output, and nothing else", (_, error) => {
  const stdout = `Running apply in HCP Terraform.\n  - password = "secret"\n${error}`;

  expect(errorsIn('', stdout)).toEqual(['Error: deleting: in use by active clusters']);
  expect(errorsIn('Error: Other', stdout)).toHaveLength(2);
});

test('never shows standard output that holds no error', () => {
  expect(errorsIn('panic: runtime error', 'password = "secret"')).toEqual(['panic: runtime error']);
});

test("cuts source and values from Terragrunt's own errors", () => {
  const records = [
    'ERROR  Error: Invalid operand',
    'ERROR    on terragrunt.hcl line 4:',
    'ERROR     4: inputs = { x = local.raw + local.pin, y = "secret" }',
    'ERROR  with ',
    'ERROR  local.raw as "secret."',
    'ERROR  ,',
    'ERROR       local.pin as 987654',
    'ERROR  .',
    'ERROR  [../vpc] Invalid value for "v" parameter: cannot convert "secret" to number.',
    'INFO   Executing hook: secret',
    'ERROR  error occurred:\n\n* terragrunt.hcl:4,16-25: Invalid operand; secret',
  ];
  const stderr = records.map((record) => `\x1b[0;90m16:35:09.133\x1b[0m ${record}\n`).join('');

  expect(errorsIn(stderr)).toEqual([
    'Error: Invalid operand\non terragrunt.hcl line 4:\n\nInvalid value for "v" parameter: ***.',
  ]);
});

const failureOf = (error, workspace) =>
  new TerraformFailure({ command: 'tofu', directory: 'stacks/etl', workspace }, 'apply', [error], new Secrets());

test('a lock comes with the command that lifts it, and a lock table out of reach does not', () => {
  const locked = failureOf(
    'Error: Error acquiring the state lock\n\nLock Info:\n  ID:        4f1c-9\n  Path: s',
    'pr-7',
  );

  expect([locked.reason, locked.message]).toEqual([
    'state-locked',
    expect.stringContaining('`TF_WORKSPACE=pr-7 tofu force-unlock 4f1c-9`'),
  ]);
  expect(failureOf('Error: Error acquiring the state lock\n\nAccessDenied').reason).toBe('apply-failed');
});

test('a command to paste keeps a workspace as one word', () => {
  const { message } = failureOf('Error: Error acquiring the state lock\n\nLock Info:\n  ID: 1', "it's $a&b");

  expect(message).toContain(String.raw`TF_WORKSPACE='it'\''s $a&b' tofu force-unlock 1`);
});

test('a state that could not be saved points to errored.tfstate', () => {
  const { message } = failureOf('Error: Failed to persist state to backend\n\nwritten to the file "errored.tfstate"');

  expect(message).toContain('`tofu state push errored.tfstate`');
});

test('a stale plan is an unchecked change', () => {
  expect(failureOf('Error: Saved plan is stale').reason).toBe('unchecked-change');
});
