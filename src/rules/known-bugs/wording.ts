import { quote } from '../../base/prose.js';
import { type Advice, orIgnore } from '../../diagnosis/ignore-changes.js';
import type { Change } from '../../plan/model.js';
import type { Path } from '../../plan/value.js';
import { nounOf } from '../../provider/nouns.js';
import type { Remedy } from '../../provider/remedy.js';
import { replaceFlag } from '../shared/losses.js';
import type { KnownBug } from './model.js';

/* Turns a known bug into sentences. */

type Resource = Pick<Change, 'type' | 'address'>;

/** "Before 5.36.0, the AWS provider reads ...", without the final stop. */
export function flawOf({ from, fixedIn, flaw }: KnownBug): string {
  const versions = [from && `from ${from}`, fixedIn && `before ${fixedIn}`].filter(Boolean).join(' and ');
  return capitalised(`${versions && `${versions}, `}the AWS provider ${flaw}`);
}

export function bugMessage(bug: KnownBug, resource: Resource): string {
  return filledIn(`${flawOf(bug)}. ${bug.effect}`, bug, resource);
}

export function remediesOf({ fixedIn, outlivesUpgrade, remedies = [] }: KnownBug): Remedy[] {
  return [...(fixedIn && !outlivesUpgrade ? [{ upgradeTo: fixedIn }] : []), ...remedies];
}

/** `ignorable` are the attributes that differ. With none, there is nothing to put under `ignore_changes`. */
export function fixOf(bug: KnownBug, resource: Resource, ignorable: Path[] = []): Advice[] {
  const sentences = [
    ...(bug.fixedIn && !bug.outlivesUpgrade ? ['Upgrade the AWS provider to {fixedIn} or later.'] : []),
    ...(bug.fix ? [bug.fix] : []),
  ].map((sentence) => filledIn(sentence, bug, resource));
  if (ignorable.length === 0 || !bug.remedies?.includes('ignore')) return sentences;
  return [...sentences, sentences.length > 0 ? orIgnore(...ignorable) : { ignore: ignorable }];
}

function filledIn(text: string, { fixedIn = '' }: KnownBug, { type, address }: Resource): string {
  return text
    .replaceAll('{noun}', nounOf(type))
    .replaceAll('{fixedIn}', fixedIn)
    .replaceAll('{address}', () => quote(address))
    .replaceAll('{replace}', () => replaceFlag(address));
}

function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
