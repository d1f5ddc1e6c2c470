import { QUOTED } from '../address.js';
import type { Change } from '../model.js';
import { LIMITS, unreadable } from '../problems.js';
import { type Attributes, leavesOf, OPAQUE, type Path, put, someLeaf, textAt, UNKNOWN, type Value } from '../value.js';
import { type Line, parseLine, parseScalar, splitArrow } from './line.js';

export type Body = Pick<Change, 'before' | 'after' | 'sensitivePaths' | 'hidesBlocks'> & { replacePaths: Path[] };

/** Undefined on the side where something does not exist. */
interface BothSides<Side = Value | undefined> {
  before: Side;
  after: Side;
}

/** The value being read. Inside JSON and added or removed elements, a mark belongs to what contains them. */
interface Position {
  path: Path;
  sealed: boolean;
}

const ATTRIBUTE = new RegExp(String.raw`^(${QUOTED}|[^\s"]+)\s+= (.*)$`);
const BLOCK = new RegExp(String.raw`^([\w-]+)(?: ${QUOTED})? (\{\}?|\(known after apply\))$`);
/** Stands for lines of a form that we do not know. They count as a change, so the replacement is never "needless". */
const UNRECOGNISED = '(unrecognised)';
/** Hidden elements only keep the others' indexes right, and EMR's lists are shorter than this. */
const MOST_HIDDEN = 512;

/** Reads the lines between a resource's braces, as Terraform 0.12 and later print them. */
export function readBody(lines: string[]): Body {
  return new BodyReader(lines).read();
}

class BodyReader {
  private index = 0;
  private depth = 0;
  private hidesBlocks = false;
  private readonly replacePaths: Path[] = [];
  private readonly sensitivePaths: Path[] = [];

  constructor(private readonly lines: string[]) {}

  read(): Body {
    const { before, after } = this.members({ path: [], sealed: false });
    // Brackets that do not pair up mean that we skipped or misplaced something.
    if (this.index !== this.lines.length) after[UNRECOGNISED] = OPAQUE;
    const { replacePaths, sensitivePaths, hidesBlocks } = this;
    return { before, after, replacePaths, sensitivePaths, hidesBlocks };
  }

  /** The next line of a container, or undefined at the line that closes it. */
  private nextInside(): Line | undefined {
    while (this.lines[this.index]?.trim() === '') this.index++;
    const raw = this.lines[this.index];
    if (raw === undefined || /^\s*[\])}]/.test(raw)) return undefined;
    this.index++;
    return parseLine(raw);
  }

  private members(place: Position): BothSides<Attributes> & { withheld: boolean } {
    const object = { before: {} as Attributes, after: {} as Attributes, withheld: false };
    for (let line; (line = this.nextInside());) {
      const [, blockName, opener] = BLOCK.exec(line.text) ?? [];
      if (line.text.startsWith('#')) {
        this.hidesBlocks ||= /unchanged blocks? hidden/.test(line.text);
        object.withheld ||= line.text.includes('contents will not be displayed');
      } else if (blockName && opener) {
        this.block(object, blockName, { ...line, text: opener }, place);
      } else {
        const [, key = UNRECOGNISED, text = ''] = ATTRIBUTE.exec(line.text) ?? [];
        const name = (key.startsWith('"') && textAt(parseScalar(key))) || key;
        const { before, after } = this.value({ ...line, text }, within(place, [name]));
        if (before !== undefined) put(object.before, name, before);
        if (after !== undefined) put(object.after, name, after);
      }
    }
    return object;
  }

  private block(object: BothSides<Attributes>, name: string, line: Line, place: Position): void {
    const listOn = (side: keyof BothSides) => (Array.isArray(object[side][name]) ? object[side][name] : []);
    const lists = { before: listOn('before'), after: listOn('after') };
    const { before, after } = this.element(lists, line, within(place, [name]));
    if (before !== undefined && before !== OPAQUE) append(object.before, name, lists.before, before);
    // Older versions spell a computed block out, with every attribute unknown.
    const computed = after !== undefined && line.mark !== '' && isWhollyUnknown(after) && lists.after.length === 0;
    if (after === UNKNOWN || (computed && line.mark === '+')) put(object.after, name, UNKNOWN);
    else if (after !== undefined) append(object.after, name, lists.after, after);
  }

  private elements(place: Position): BothSides<Value[]> {
    const list: BothSides<Value[]> = { before: [], after: [] };
    for (let line; (line = this.nextInside());) {
      if (line.text.startsWith('#')) {
        const count = Number(/^# \((\d+) unchanged/.exec(line.text)?.[1] ?? 0);
        const hidden = Array<Value>(Math.max(0, Math.min(count, MOST_HIDDEN - list.after.length))).fill(null);
        list.before.push(...hidden);
        list.after.push(...hidden);
        continue;
      }
      const { before, after } = this.element(list, line, place);
      if (before !== undefined) list.before.push(before);
      if (after !== undefined) list.after.push(after);
    }
    return list;
  }

  private element(list: BothSides<Value[]>, line: Line, place: Position): BothSides {
    const keepsIndex = !['+', '-'].includes(line.mark) && list.before.length === list.after.length;
    return this.value(line, keepsIndex ? within(place, [list.after.length]) : { ...place, sealed: true });
  }

  private value(line: Line, place: Position): BothSides {
    const { before, after } = this.transition(line, place);
    if (line.mark === '+') return { before: undefined, after };
    if (line.mark === '-') return { before, after: undefined };
    // What is withheld but unchanged must not look like a change.
    return line.mark === '' && after === OPAQUE ? { before: null, after: null } : { before, after };
  }

  /** Reads `OLD -> NEW` or one value, either of which may open a container that spans lines. */
  private transition(line: Line, place: Position): BothSides<Value> {
    if (++this.depth > LIMITS.nesting) throw unreadable('tooDeep');
    if (line.forces) this.replacePaths.push(place.path);
    const [first, second] = splitArrow(line.text);
    const opened = this.container(first, line, place);
    if (/^\(sensitive/.test(first)) this.sensitivePaths.push(place.path);
    const pair = opened ?? { before: parseScalar(first), after: parseScalar(first) };

    const last = opened ? parseLine(this.lines[this.index++] ?? '') : line;
    if (opened && last.forces) this.replacePaths.push(place.path);
    const next = opened ? splitArrow(last.text)[1] : second;
    const { after } = next === undefined ? pair : this.transition({ ...line, text: next, forces: false }, place);
    this.depth--;
    return { before: pair.before, after };
  }

  /** Reads up to the closing line, and leaves that line to the caller. */
  private container(opener: string, line: Line, place: Position): BothSides<Value> | undefined {
    if (opener === '[') return this.elements(place);
    if (opener === '{') {
      const object = this.members(place);
      if (!object.withheld) return object;
      this.sensitivePaths.push(place.path);
      return line.mark === '' ? { before: {}, after: {} } : { before: {}, after: OPAQUE };
    }
    if (opener === 'jsonencode(') {
      const { before, after } = this.elements({ ...place, sealed: true });
      // Only this comment tells that two equal documents are spelt differently.
      return { before: jsonText(before[0]), after: jsonText(after[0], line.reformatted ? ' ' : '') };
    }
    if (!opener.startsWith('<<')) return undefined;
    const closes = (raw: string) => /^\s*EOT\b/.test(raw) && raw.search(/\S/) <= line.column + 2;
    while (!closes(this.lines[this.index] ?? 'EOT')) this.index++;
    return { before: OPAQUE, after: OPAQUE };
  }
}

function within(place: Position, steps: Path): Position {
  return place.sealed ? place : { path: [...place.path, ...steps], sealed: false };
}

function append(object: Attributes, name: string, blocks: Value[], block: Value): void {
  blocks.push(block);
  put(object, name, blocks);
}

function isWhollyUnknown(value: Value): boolean {
  const leaves = leavesOf(value);
  return leaves.length > 0 && leaves.every((leaf) => leaf === UNKNOWN);
}

/** What the text leaves out of a document is the same on both sides, so comparing what is left still holds. */
function jsonText(document: Value | undefined, trailer = ''): Value {
  if (document === undefined || someLeaf(document, (leaf) => typeof leaf === 'symbol')) return OPAQUE;
  return JSON.stringify(document) + trailer;
}
