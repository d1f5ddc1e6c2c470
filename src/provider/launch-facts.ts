import type { Path } from './tables.js';

/** What AWS says of a release in one region. What it did not answer is absent. */
export interface ReleaseOffer {
  region: string;
  /** False where the provider sets a region that the plan does not show, so that the default one was asked. */
  isRightRegion: boolean;
  exists?: boolean | undefined;
  /** In lower case. */
  applications?: ReadonlySet<string> | undefined;
  instanceTypes?: ReadonlySet<string> | undefined;
}

export interface MissingIdentity {
  address: string;
  path: Path;
  /** False where the plan does not tell whether the cluster goes to the account that was asked. */
  isRightAccount: boolean;
}

/** What AWS says of the resources that one plan creates. */
export interface LaunchFacts {
  /** By the address of a cluster, a task group or a task fleet. */
  offers: ReadonlyMap<string, ReleaseOffer>;
  /** The URIs of bootstrap scripts that S3 does not have. */
  missingScripts: ReadonlySet<string>;
  /** The arguments that name a role or an instance profile which IAM does not have. */
  missingIdentities: readonly MissingIdentity[];
}
