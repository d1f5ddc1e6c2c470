import { messageOf } from '../base/errors.js';
import { Failure } from '../base/failure.js';
import { quote } from '../base/prose.js';
import type { AwsCall } from './service.js';

interface SdkError {
  name?: string;
  code?: string;
  $metadata?: { httpStatusCode?: number };
  /** Set when a call failed before it was sent, while its credentials were fetched. */
  failedCall?: AwsCall;
}

const THROTTLED = /^(?:Throttling|TooManyRequests|RequestLimitExceeded|SlowDown)/;
const BAD_CREDENTIALS = /Expired|CredentialsProvider|UnrecognizedClient|InvalidClientTokenId|Signature/;
const UNREACHABLE = /^E(?:NOTFOUND|CONNREFUSED|TIMEDOUT|HOSTUNREACH|NETUNREACH|PROXY)$/;

/** Makes the errors of `fetchCredentials` name `failedCall`, and not the call that needed the credentials. */
export function blaming<Input extends unknown[], Output>(
  failedCall: AwsCall,
  fetchCredentials: (...input: Input) => Promise<Output>,
): (...input: Input) => Promise<Output> {
  return (...input) =>
    fetchCredentials(...input).catch((error: unknown) => {
      (error as SdkError).failedCall ??= failedCall;
      throw error;
    });
}

/** A `catch` handler that turns errors of these names into undefined, and rethrows any other. */
export function undefinedIf(...names: string[]): (error: unknown) => undefined {
  return (error) => {
    if (!names.includes((error as SdkError).name ?? '')) throw error;
  };
}

export function noAnswer(seconds: number): Error {
  return Object.assign(new Error(`no answer in ${seconds} s`), { name: 'TimeoutError', code: 'ETIMEDOUT' });
}

export function isUnreachable(error: unknown): boolean {
  return UNREACHABLE.test((error as SdkError).code ?? '');
}

export function isTransient(error: unknown): boolean {
  const { name = '', code = '', $metadata } = error as SdkError;
  const status = $metadata?.httpStatusCode ?? 0;
  const isNetwork = isUnreachable(error) || name === 'TimeoutError' || /^E(?:CONN|PIPE|AI_AGAIN|HOST|NET)/.test(code);
  return isNetwork || THROTTLED.test(name) || name.startsWith('InternalServer') || status >= 500 || status === 429;
}

export function describeError(call: AwsCall, error: unknown): string {
  const { name = 'Error', code = '', failedCall = call } = error as SdkError;
  return `${failedCall.service.name}'s ${failedCall.action} failed with ${quote(`${name}: ${messageOf(error) || code}`)}`;
}

/** AWS's own words about credentials name the account and the role. `isPublic` leaves them out, for a comment. */
export function awsFailure(call: AwsCall, error: unknown, isPublic: boolean): Failure {
  const { name = '', failedCall = call } = error as SdkError;
  const namesCaller = name.startsWith('AccessDenied') || BAD_CREDENTIALS.test(name);
  const cause =
    isPublic && namesCaller
      ? `${failedCall.service.name}'s ${failedCall.action} failed with ${quote(name)}.`
      : `${describeError(call, error)}.`;
  if (name.startsWith('AccessDenied')) return new Failure('access-denied', [`${cause} ${howToAllow(failedCall)}`]);
  if (BAD_CREDENTIALS.test(name)) {
    return new Failure('credentials', [
      `${cause} Run again with valid AWS credentials that outlast \`timeout-minutes\`.`,
    ]);
  }
  const fix = isUnreachable(error)
    ? " Check the region, and this machine's route to AWS (`HTTPS_PROXY`, `NO_PROXY`)."
    : '';
  return new Failure('aws-error', [cause + fix]);
}

function howToAllow({ service: { iamPrefix }, action }: AwsCall): string {
  if (!iamPrefix) return 'Check the AWS credentials, and the trust policy of any role that they assume.';
  return `Allow \`${iamPrefix}:${action}\`.`;
}
