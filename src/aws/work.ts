/** Something that runs on a cluster, a Serverless application or a virtual cluster, and is lost with it. */
export interface Work {
  kind: 'step' | 'job run' | 'session';
  id: string;
  /** Users build names from variables, so hide secrets in it before it is shown. */
  name: string;
  state: string;
}

/** The calls that a Serverless application and a virtual cluster of EMR on EKS have in common. */
export interface JobHost {
  /** Undefined when AWS does not know the id. */
  state(): Promise<string | undefined>;
  jobRuns(): Promise<Work[]>;
  /** A job that has just ended by itself is no error. */
  cancel(job: Work): Promise<void>;
}

export function isEnding({ state }: Work): boolean {
  return ['CANCELLING', 'CANCEL_PENDING', 'TERMINATING'].includes(state);
}
