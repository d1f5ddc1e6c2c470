import { groupBy } from '../base/group-by.js';
import { hashOf } from '../base/hash.js';
import { plural } from '../base/prose.js';
import { type Suggestion, suggestionsOf } from '../fix/suggestions.js';
import { findingsOf, type Item } from '../report/items.js';
import type { Finding, Location } from '../report/model.js';
import type { Diff } from '../source/diff.js';
import type { Links } from './finding-markdown.js';
import { lineMarkdown } from './line-markdown.js';
import { asManyAsFit, code, codeBlock } from './markdown.js';
import { namesOf, partsWorthShowing } from './phrases.js';

/** A review comment is read in a narrow column, between lines of code. */
const NOTE_BYTES = 8000;
const MOST_FINGERPRINTS = 1000;

/** All that there is to say on one line of the diff. */
export interface LineNote {
  location: Location;
  /** Where the comment starts, if its suggestion replaces several lines. */
  startLine?: number | undefined;
  fingerprints: string[];
  markdown: string;
  /** A block that replaces the lines in one click. It is right only on these very lines. */
  suggestion: string | undefined;
}

interface Entry {
  stack: string;
  finding: Finding;
}

/** One for each cause. They stay the same from push to push, wherever the line moves and whatever the new value is. */
function fingerprints({ stack, finding }: Entry): string[] {
  const attributes = finding.causes?.map(({ attribute }) => attribute) ?? [];
  return (attributes.length > 0 ? attributes : [null]).map((attribute) =>
    hashOf([stack, finding.rule, finding.address, attribute], 64),
  );
}

/** For a suggestion that stands apart from its finding. */
function editFingerprint({ stack, finding }: Entry, index: number): string {
  return hashOf([stack, finding.rule, finding.address, 'edit', index], 64);
}

export function fingerprintsOf(items: readonly Item[]): Set<string> {
  const entries = items.flatMap((item) => findingsOf(item).map((finding) => ({ stack: item.stack, finding })));
  return new Set(
    entries.flatMap((entry) => [
      ...fingerprints(entry),
      ...(entry.finding.edits ?? []).map((_, index) => editFingerprint(entry, index)),
    ]),
  );
}

export interface NoteSetting {
  links: Links;
  namesStacks: boolean;
  /** Whether this job made the report. One that it only read may come from a fork. */
  isTrusted?: boolean | undefined;
}

/** Worst first. Notices, and findings whose line is outside the diff, are left to the main comment. */
export function lineNotes(items: readonly Item[], diff: Diff, setting: NoteSetting): LineNote[] {
  const entries = items
    .flatMap((item) => [item.lead, ...partsWorthShowing(item)].map((finding) => ({ stack: item.stack, finding })))
    .filter(({ finding }) => finding.severity !== 'notice');
  const offers = uncontested(
    entries.flatMap((entry) =>
      suggestionsOf(entry.finding.edits ?? [], diff, setting.isTrusted ?? false).map((each) => ({ entry, ...each })),
    ),
  );
  // Several instances of a resource ask for the same edit.
  const waiting = groupBy(offers, ({ file, firstLine }) => JSON.stringify([file, firstLine]));
  const offersOf = groupBy(offers, ({ entry }) => entry);
  const byLine = groupBy(entries, ({ finding: { location } }) =>
    location && diff.isCommentable(location)
      ? JSON.stringify([location.file, location.side, location.line])
      : undefined,
  );

  const notes = [...byLine.values()].flatMap((own) => {
    const location = own[0]?.finding.location;
    if (!location) return [];
    const offer = own.flatMap((entry) => offersOf.get(entry) ?? []).find((each) => covers(each, location));
    const isFirst = offer && waiting.delete(JSON.stringify([offer.file, offer.firstLine]));
    const stored = own.map(({ finding }) => (finding.edits ? undefined : finding.suggestion));
    const line = stored.find((each) => addsSlash(diff.lineAt(location), each));
    return {
      ...(isFirst ? placeOf(offer) : { location, suggestion: line && codeBlock('suggestion', line) }),
      fingerprints: own.flatMap(fingerprints).slice(0, MOST_FINGERPRINTS),
      markdown: findingsMarkdown(own, setting, (entry) => offersOf.get(entry) ?? []),
    };
  });
  return [...notes, ...[...waiting.values()].flatMap((same) => editNote(same, setting))];
}

type Offer = Suggestion & { entry: Entry };

/** Where two stacks want different text on a line, a click would mend one and break the other. Both get a diff. */
function uncontested(offers: Offer[]): Offer[] {
  const linesOf = ({ file, firstLine, lastLine }: Offer) =>
    Array.from({ length: lastLine - firstLine + 1 }, (_, index) => `${firstLine + index} ${file}`);
  const wanted = new Map<string, Offer>();
  const contested = new Set<string>();
  for (const offer of offers) {
    for (const line of linesOf(offer)) {
      const { firstLine, text } = wanted.get(line) ?? offer;
      if (firstLine !== offer.firstLine || text !== offer.text) contested.add(line);
      wanted.set(line, offer);
    }
  }
  return offers.filter((offer) => !linesOf(offer).some((line) => contested.has(line)));
}

function covers({ file, firstLine, lastLine }: Suggestion, location: Location): boolean {
  return location.side === 'RIGHT' && location.file === file && firstLine <= location.line && location.line <= lastLine;
}

function placeOf({ file, firstLine, lastLine, text }: Suggestion): Omit<LineNote, 'fingerprints' | 'markdown'> {
  return {
    location: { file, line: lastLine, side: 'RIGHT' },
    startLine: firstLine < lastLine ? firstLine : undefined,
    suggestion: codeBlock('suggestion', text),
  };
}

function findingsMarkdown(entries: Entry[], setting: NoteSetting, offersOf: (entry: Entry) => Offer[]): string {
  const shown = asManyAsFit([...entries.entries()], NOTE_BYTES, ([index, entry]) => {
    const { stack, finding } = entry;
    const suggested = new Set(offersOf(entry).flatMap(({ edits }) => edits));
    return lineMarkdown(
      { ...finding, edits: finding.edits?.filter((edit) => !suggested.has(edit)) },
      {
        links: setting.links,
        stack: setting.namesStacks ? stack : undefined,
        under: entries[index - 1]?.stack === stack ? entries[index - 1]?.finding : undefined,
      },
    );
  });
  const left = entries.length - shown.length;
  const rest = left > 0 ? [`This line has ${plural(left, 'more finding')}: see the main comment.`] : [];
  return [...shown, ...rest].join('\n\n');
}

function editNote(offers: Offer[], { namesStacks }: NoteSetting): LineNote[] {
  return offers.slice(0, 1).map((offer) => {
    const { stack, finding } = offer.entry;
    const names = namesOf(finding).map(code).join(', ');
    const subject = [`**${code(finding.address)}**`, names && `(${names})`, namesStacks && `in ${code(stack)}`];
    const share = offer.edits.length < (finding.edits?.length ?? 0) ? 'Part of the fix' : 'The fix';
    const indexOf = ({ entry, edits }: Offer) => entry.finding.edits?.findIndex((edit) => edits.includes(edit)) ?? 0;
    return {
      ...placeOf(offer),
      fingerprints: offers.slice(0, MOST_FINGERPRINTS).map((each) => editFingerprint(each.entry, indexOf(each))),
      markdown: `${share} for ${subject.filter(Boolean).join(' ')} (${finding.rule}). The main comment says why.`,
    };
  });
}

/** A report of release 1.0.0 has no edits, only a `suggestion`. A fork may have written it, so it may only add a slash. */
function addsSlash(line: string | undefined, fixed: string | undefined): boolean {
  if (line === undefined || fixed?.length !== line.length + 1) return false;
  const at = fixed.split('').findIndex((character, index) => character !== line[index]);
  return fixed === `${line.slice(0, at)}/${line.slice(at)}`;
}
