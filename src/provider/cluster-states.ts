export function hasEnded(state: string): boolean {
  return state === 'TERMINATED' || state === 'TERMINATED_WITH_ERRORS';
}

/** True unless the cluster is terminating or has terminated. */
export function isRunningState(state: string): boolean {
  return state !== 'TERMINATING' && !hasEnded(state);
}
