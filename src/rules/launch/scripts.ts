import { quote } from '../../base/prose.js';
import { type Change, creates, destroys } from '../../plan/model.js';
import { type Attributes, type Path, textAt } from '../../plan/value.js';
import type { LaunchFacts } from '../../provider/launch-facts.js';
import { parseS3Uri, storedKey } from '../../provider/s3.js';
import { BUCKET, S3_OBJECT_TYPES } from '../../provider/types.js';
import type { Launch } from './launch.js';
import type { Problem } from './problems.js';

interface Script {
  uri: string;
  bucket: string;
  key: string;
  path: Path;
}

/** A cluster's bootstrap scripts in S3, without those that this plan may put there. */
export function scriptsOf(launch: Launch): Script[] {
  return launch.elements('bootstrap_action').flatMap((action) => {
    const path = [...action, 'path'];
    const uri = launch.text(...path) ?? '';
    const place = parseS3Uri(uri);
    if (!place?.key) return [];
    const script = { ...place, uri, path };
    return launch.plan.changes.some((change) => mayWrite(change, script)) ? [] : script;
  });
}

export function* missingScripts(launch: Launch, facts: LaunchFacts | undefined): Iterable<Problem> {
  for (const script of scriptsOf(launch)) {
    const { uri, path } = script;
    const problem = { topic: `bootstrap script ${uri}`, paths: [path] };
    const removed = launch.plan.changes.find((change) => removes(change, script));
    const isMissing = facts?.missingScripts.has(uri);
    const uploader = isMissing && launch.codeRunFirst;
    if (uploader) {
      const message = `S3 has no bootstrap script ${quote(uri)} yet, but ${quote(uploader.address)} may upload it.`;
      yield { ...problem, message, fix: 'Check that it does, and that the cluster `depends_on` it.' };
    } else if (isMissing) {
      const message = `S3 has no bootstrap script ${quote(uri)}, and this plan does not create it.`;
      yield { ...problem, proof: 'aws', message, fix: 'Correct the path, or upload the script before the apply.' };
    } else if (removed) {
      const message = `This plan removes ${quote(removed.address)}, which is the bootstrap script ${quote(uri)}.`;
      yield { ...problem, message, fix: "Keep the object, or give `path` the script's new place." };
    }
  }
}

/** A bucket or a key that is unknown or hidden may be the script's. A new bucket may be filled in any way. */
function mayWrite(change: Change, { bucket, key }: Script): boolean {
  const { type, action, after } = change;
  if (type === BUCKET) return creates(change) && after.bucket === bucket;
  if (!S3_OBJECT_TYPES.includes(type) || action === 'delete' || action === 'forget') return false;
  return (textAt(after, 'bucket') ?? bucket) === bucket && (keyOf(after) ?? key) === key;
}

function removes(change: Change, { bucket, key }: Script): boolean {
  const { type, before } = change;
  return S3_OBJECT_TYPES.includes(type) && destroys(change) && before.bucket === bucket && keyOf(before) === key;
}

function keyOf(object: Attributes): string | undefined {
  const key = textAt(object, 'key');
  return key && storedKey(key);
}
