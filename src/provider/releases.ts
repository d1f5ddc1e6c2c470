import satisfies from 'semver/functions/satisfies.js';
import { memoised } from '../base/memo.js';

/* EMR releases, from AWS's Release Guide. Ranges are semver's. */

/** When these tables were last held against the guide. A weekly workflow fails six months later. */
export const REVIEWED_ON = '2026-12-26';

/** The newest `emr-` and `emr-spark-` releases that these tables describe. */
export const NEWEST_RELEASES = { standard: '7.14', spark: '8.1' };

export interface Release {
  label: string;
  version: string;
  /** An `emr-spark-` label. */
  sparkOnly: boolean;
}

export function parseRelease(label: string): Release | undefined {
  const [, spark, version] = /^emr-(spark-)?(\d+\.\d+\.\d+)$/.exec(label) ?? [];
  return version ? { label, version, sparkOnly: Boolean(spark) } : undefined;
}

/** A plan can have thousands of clusters, but has few releases. */
const answers = memoised((version: string) => memoised((range: string) => satisfies(version, range)));

export function isIn({ version }: Release, range: string): boolean {
  return answers(version)(range);
}

/** False for a release newer than these tables, which may have dropped or gained anything. A patch does neither. */
export function isKnown(release: Release): boolean {
  const { standard, spark } = NEWEST_RELEASES;
  return isIn(release, release.sparkOnly ? `8.0 - ${spark}` : `4.0 - 5.36 || 6.0 - 6.15 || 7.0 - ${standard}`);
}

interface Application {
  name: string;
  absentFrom?: string;
  /** Whether the `emr-spark-` releases have it. */
  withSpark?: true;
  instead?: string;
}

const APPLICATIONS: readonly Application[] = [
  { name: 'AmazonCloudWatchAgent', absentFrom: '<7', withSpark: true },
  { name: 'Flink', absentFrom: '6.0' },
  { name: 'Ganglia', absentFrom: '>=7', instead: 'AmazonCloudWatchAgent' },
  { name: 'Hadoop' },
  { name: 'HBase' },
  { name: 'HCatalog' },
  { name: 'Hive' },
  { name: 'Hue' },
  { name: 'JupyterEnterpriseGateway', absentFrom: '6.0 - 6.1', withSpark: true },
  { name: 'JupyterHub' },
  { name: 'Livy', withSpark: true },
  { name: 'Mahout', absentFrom: '>=6' },
  { name: 'MXNet', absentFrom: '>=7.3' },
  { name: 'Oozie' },
  { name: 'Phoenix' },
  { name: 'Pig', absentFrom: '6.0' },
  { name: 'Presto' },
  { name: 'PrestoSQL', absentFrom: '<6.1 || >=6.4', instead: 'Trino' },
  { name: 'Spark', withSpark: true },
  { name: 'Sqoop', absentFrom: '6.0 || >=7.5' },
  { name: 'TensorFlow' },
  { name: 'Tez' },
  { name: 'Trino', absentFrom: '<6.4' },
  { name: 'Zeppelin' },
  { name: 'ZooKeeper' },
];

/** The Release Guide lists these among the applications, but they are libraries, and no valid names. */
export const TABLE_FORMATS = ['delta', 'hudi', 'iceberg'];

/** Releases before 5.0 have other names, such as `Presto-Sandbox`. */
export const APPLICATION_NAMES_FROM = '>=5';

const BY_NAME = new Map(APPLICATIONS.map((application) => [application.name.toLowerCase(), application]));

/** EMR ignores the case of a name. */
export function applicationNamed(name: string): Application | undefined {
  return BY_NAME.get(name.toLowerCase());
}

export function lacks(release: Release, { absentFrom, withSpark }: Application): boolean {
  return release.sparkOnly ? !withSpark : absentFrom !== undefined && isIn(release, absentFrom);
}

/** `certain`: a public report shows the refusal. */
export const CLASSIFICATIONS = [
  { name: 'spark-log4j', absentFrom: '>=6.8', instead: 'spark-log4j2', certain: true },
  { name: 'spark-log4j2', absentFrom: '<6.8', instead: 'spark-log4j', certain: false },
];

export interface Feature {
  noun: string;
  absentFrom: string;
  needs: string;
}

const SINCE_5_30 = { absentFrom: '<5.30 || 6.0', needs: '5.30.0 or later, other than 6.0' };

export const FEATURES = {
  autoTermination: { noun: 'an auto-termination policy', ...SINCE_5_30 },
  managedScaling: { noun: 'managed scaling', ...SINCE_5_30 },
  logKey: { noun: 'a key for its logs', ...SINCE_5_30 },
  customAmi: { noun: 'a custom AMI', absentFrom: '<5.7', needs: '5.7.0 or later' },
  fleets: { noun: 'instance fleets', absentFrom: '<4.8 || 5.0', needs: '4.8.0 or later, other than 5.0' },
  threePrimaries: { noun: 'three primary nodes', absentFrom: '<5.23', needs: '5.23.0 or later' },
  threeFleetPrimaries: {
    noun: 'three primary nodes in a fleet',
    absentFrom: '<5.36.1 || 6.0 - 6.7 || 6.8.0 || 6.9.0 || 6.10.0 || 6.11.0',
    needs: '5.36.1, 6.8.1, 6.9.1, 6.10.1, 6.11.1, or 6.12.0 or later',
  },
  serverless: { noun: 'EMR Serverless', absentFrom: '<6.6', needs: '6.6.0 or later' },
} satisfies Record<string, Feature>;

/** What a custom AMI must be built on. */
const SYSTEMS = [
  { releases: '<5.30', name: 'Amazon Linux 1' },
  { releases: '5.30 - 6', name: 'Amazon Linux 2' },
  { releases: '>=7', name: 'Amazon Linux 2023' },
];

export function systemOf(release: Release): string | undefined {
  return SYSTEMS.find(({ releases }) => isIn(release, releases))?.name;
}

/** No known release supports burstable types, or sizes under `xlarge` outside four old families. */
export const UNSUPPORTED_INSTANCE_TYPES = /^t\d|^(?![cm][14]\.)[\w-]+\.(nano|micro|small|medium|large)$/;

/** The first day of each stage. */
const SUPPORT = [
  { releases: '<5.36 || 6.0 - 6.5', endOfSupport: '2026-09-01', endOfLife: '2027-09-01' },
  { releases: '5.36 || 6.6 - 6.15', endOfSupport: '2027-06-30', endOfLife: '2028-07-01' },
  { releases: '7.0 - 7.10', endOfSupport: '2027-08-31', endOfLife: '2028-08-31' },
  { releases: '7.11', endOfSupport: '2027-11-04', endOfLife: '2028-11-04' },
  { releases: '7.12', endOfSupport: '2027-11-22', endOfLife: '2028-11-22' },
  { releases: '7.13', endOfSupport: '2028-04-21', endOfLife: '2029-04-21' },
  { releases: '7.14', endOfSupport: '2028-09-09', endOfLife: '2029-09-08' },
  { releases: '8.0', endOfSupport: '2028-05-21', endOfLife: '2029-05-21' },
  { releases: '8.1', endOfSupport: '2029-09-08', endOfLife: '2029-09-08' },
];

/** Undefined while the release is supported. Dates are YYYY-MM-DD. */
export function lapsedSupport(release: Release, today: string): (typeof SUPPORT)[number] | undefined {
  return SUPPORT.find(
    ({ releases, endOfSupport }) => endOfSupport <= today && isIn(release, releases) && isKnown(release),
  );
}
