import type { AwsAccess } from '../aws/cluster.js';
import type { FindingMatcher } from '../rules/catalogue.js';
import type { Variables } from '../terraform/options.js';

export interface AnalyzeOptions extends Variables {
  patterns: string[];
  /** What `patterns` are relative to. */
  patternBase: string;
  /** The JSON of the one binary plan in `patterns`, where apply has had it shown already. */
  shownPlan?: string;
  /** Apply's `workspace`, which stands in for `TF_WORKSPACE`. */
  workspace?: string | undefined;
  workingDirectory: string;
  planRoot: string | undefined;
  expectedStacks: number;
  stackName: string | undefined;
  terraformCommand: string;
  providerVersion: string | undefined;
  isIgnored: FindingMatcher;
  /** Set by `fix`, which checks the files against the plan more closely, and takes longer over a large stack. */
  writesFixes?: boolean;
  /** Set by a run that watches the default branch. It also reports on what the plan leaves alone. */
  isWatch?: boolean;
  /** Set by `inspect-clusters`, and always by apply. */
  inspection: AwsAccess | undefined;
  /** Set by apply. Its guards find the clusters in the state and ask what runs on them, so the analysis does not. */
  isGuarded?: boolean;
}

export interface PublishOptions {
  patterns: string[];
  expectedStacks: number;
}
