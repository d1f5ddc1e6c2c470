import { listOf, quote } from '../base/prose.js';
import { type Change, creates, destroys, type Plan } from '../plan/model.js';
import { type Attributes, isEmpty, leavesOf, listAt, textAt, UNKNOWN } from '../plan/value.js';
import { parseS3Uri, S3_URIS, storedKey } from '../provider/s3.js';
import { CLUSTER, S3_OBJECT_COPY, S3_OBJECT_TYPES } from '../provider/types.js';
import { type Difference, differenceAt, same } from './differences.js';
import type { SideEffects } from './model.js';

const CONTENT = ['content', 'content_base64', 'source_hash', 'etag', 'source'];
/** The blocks of a cluster that run something at launch. */
export const RUNNERS = ['bootstrap_action', 'step'];

/** An S3 object that the plan writes or removes. */
export interface ObjectChange {
  change: Change;
  /** `unsure`: it is uploaded, but the plan does not show whether its content differs. */
  fate: 'edited' | 'unsure' | 'deleted';
  /** The argument that shows the edit. */
  difference?: Difference | undefined;
}

/** A cluster holds only the URIs of the scripts that its bootstrap actions and steps run, so its own diff does not show that they change. */
export class BootstrapScripts {
  /** By `bucket/key`. */
  private readonly objects = new Map<string, ObjectChange>();
  /** Edited objects whose bucket or key the plan does not show. */
  private readonly unplaced: ObjectChange[] = [];
  private readonly edited: ObjectChange[];

  constructor({ changes }: Plan) {
    const objects = changes.filter(({ type }) => S3_OBJECT_TYPES.includes(type));
    // Paired by place, since a rename in the source is a delete and a create.
    const removed = new Map(objects.filter(destroys).map((change) => [placeOf(change.before), change]));
    for (const [place, change] of removed) if (place) this.objects.set(place, { change, fate: 'deleted' });

    for (const change of objects.filter((object) => creates(object) || object.action === 'update')) {
      const place = placeOf(change.after);
      const old = change.action === 'create' ? place && removed.get(place) : change;
      const upload: ObjectChange | undefined = old ? uploadOver(old.before, change) : { change, fate: 'unsure' };
      if (place) this.objects.delete(place);
      if (place && upload) this.objects.set(place, upload);
      else if (upload && old) this.unplaced.push(upload);
    }
    this.edited = [...this.objects.values()].filter(({ fate }) => fate === 'edited');
  }

  get changesAny(): boolean {
    return this.objects.size > 0;
  }

  /** The changed objects that some of a cluster's blocks run, or are given as an argument. */
  usedBy(cluster: Attributes, blocks = RUNNERS): ObjectChange[] {
    return [...new Set(placesIn(cluster, blocks).flatMap((place) => this.objects.get(place) ?? []))];
  }

  sideEffectsOn({ type, after, hidesBlocks }: Change): Partial<SideEffects> {
    if (type !== CLUSTER) return {};
    const used = this.usedBy(after);
    const edited = used.filter(({ fate }) => fate === 'edited');
    const suspects = [
      ...used.filter(({ fate }) => fate === 'unsure'),
      // Plan text leaves out an unchanged bootstrap action, and the bucket and key of an object that is updated.
      ...(hidesBlocks || placesIn(after).length > 0 ? this.unplaced.slice(0, 1) : []),
      ...(hidesBlocks ? this.edited.slice(0, 1) : []),
    ];
    const names = (objects: ObjectChange[]) => listOf(objects.map(({ change }) => quote(change.address)));
    return {
      indirectEdits:
        edited.length > 0
          ? [`It also delivers the edit of ${names(edited)}, which the cluster runs only when it starts.`]
          : [],
      doubts:
        suspects.length > 0
          ? [
              `Check that the plan edits none of the scripts that it runs at launch, such as ${names(suspects.slice(0, 1))}.`,
            ]
          : [],
    };
  }
}

function uploadOver(before: Attributes, change: Change): ObjectChange | undefined {
  const differences = CONTENT.map((name) => differenceAt({ before, after: change.after }, [name]));
  // `source` also differs when the same file lies at another path.
  const hasContent = ({ path, before: old, after }: Difference) =>
    path[0] !== 'source' && !isEmpty(old) && !isEmpty(after) && after !== UNKNOWN;
  const changed = differences.filter((difference) => !same(change.type, difference));
  const difference = changed.find(hasContent);
  if (difference) return { change, fate: 'edited', difference };
  // Only an update keeps the old `etag` of an object whose configuration sets none.
  const provesSame = (it: Difference) => hasContent(it) && (it.path[0] !== 'etag' || creates(change));
  const mayDiffer = creates(change) || changed.length > 0 || change.type === S3_OBJECT_COPY;
  return mayDiffer && !differences.some(provesSame) ? { change, fate: 'unsure', difference: changed[0] } : undefined;
}

function placeOf(object: Attributes): string | undefined {
  const [bucket, key] = [textAt(object, 'bucket'), textAt(object, 'key')];
  return bucket && key && `${bucket}/${storedKey(key)}`;
}

function placesIn(cluster: Attributes, blocks = RUNNERS): string[] {
  return blocks
    .flatMap((name) => leavesOf(listAt(cluster, name)))
    .flatMap((leaf) => textAt(leaf) ?? [])
    .flatMap((text) => [text, ...(text.match(S3_URIS) ?? [])])
    .flatMap((uri) => parseS3Uri(uri) ?? [])
    .map(({ bucket, key }) => (key ? `${bucket}/${key}` : bucket));
}
