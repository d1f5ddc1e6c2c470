import { recentlyMemoised } from '../../base/memo.js';
import { type Bytes, slice } from '../bytes.js';
import { LIMITS, unreadable } from '../problems.js';

export interface Span {
  start: number;
  end: number;
}

const END = -1;
const NEWLINE = 0x0a;
const QUOTE = 0x22;
const COMMA = 0x2c;
const COLON = 0x3a;
const BACKSLASH = 0x5c;
const OPEN_ARRAY = 0x5b;
const CLOSE_ARRAY = 0x5d;
const OPEN_OBJECT = 0x7b;
const CLOSE_OBJECT = 0x7d;
const WHITE_SPACE = new Set([0x20, 0x09, NEWLINE, 0x0d]);
const ENDS_SCALAR = new Set([...WHITE_SPACE, COMMA, CLOSE_ARRAY, CLOSE_OBJECT, END]);

/** The longest run of characters that no JSON writer escapes. */
const unescapedPart = recentlyMemoised(
  (text: string) => text.split(/[^\w .:@-]/).reduce((longest, run) => (run.length > longest.length ? run : longest)),
  16,
);

/**
 * Walks JSON of any size in constant memory. Most of a plan is never needed, and following only its strings and
 * brackets is several times faster than parsing it. What is needed goes to JSON.parse, a value at a time.
 */
export class JsonCursor {
  position = 0;
  private depth = 0;
  private chunk: Buffer = Buffer.alloc(0);
  private chunkStart = 0;
  private readonly buffer: Buffer;
  private readonly closers = new Uint8Array(LIMITS.nesting);

  constructor(
    private readonly bytes: Bytes,
    chunkSize = 256 * 1024,
  ) {
    this.buffer = Buffer.allocUnsafe(Math.min(chunkSize, bytes.size));
  }

  atEnd(): boolean {
    return this.peek() === END;
  }

  atObject(): boolean {
    return this.peek() === OPEN_OBJECT;
  }

  /** Yields an object's keys, or none for null. The caller consumes each value before asking for the next key. */
  *members(): Generator<string> {
    for (const items = this.items(OPEN_OBJECT, CLOSE_OBJECT); !items.next().done;) {
      const key = this.value();
      if (typeof key !== 'string') throw unreadable('malformed');
      this.expect(COLON);
      yield key;
    }
  }

  /** Yields where an array's elements lie, or none for null. */
  *elements(): Generator<Span> {
    for (const items = this.items(); !items.next().done;) yield this.skip();
  }

  /** `elements` of an array that was passed over earlier. The cursor stays where it is. */
  elementsAt({ start }: Span): Span[] {
    const { position } = this;
    this.position = start;
    const spans = [...this.elements()];
    this.position = position;
    return spans;
  }

  /** Stops before each item of an array or an object, for the caller to consume. */
  *items(open = OPEN_ARRAY, close = CLOSE_ARRAY): Generator<void> {
    if (this.peek() !== open) {
      if (this.value() === null) return;
      throw unreadable('notAPlan');
    }
    if (++this.depth > LIMITS.nesting) throw unreadable('tooDeep');
    this.position++;
    for (let first = true; this.peek() !== close; first = false) {
      if (!first) this.expect(COMMA);
      yield;
    }
    this.position++;
    this.depth--;
  }

  value(): unknown {
    return this.parse(this.skip());
  }

  skip(): Span {
    const first = this.peek();
    const start = this.position;
    if (first === QUOTE || first === OPEN_OBJECT || first === OPEN_ARRAY) {
      this.skipDelimited();
    } else {
      while (!ENDS_SCALAR.has(this.byte())) this.position++;
      if (this.byte() === END) throw unreadable('cutOff');
      this.parse({ start, end: this.position });
    }
    return { start, end: this.position };
  }

  skipLine(): Span {
    const start = this.position;
    while (this.byte() !== NEWLINE && this.byte() !== END) this.position++;
    return { start, end: this.position };
  }

  parse(span: Span): unknown {
    if (span.end - span.start > LIMITS.valueBytes) throw unreadable('valueTooLarge');
    try {
      return JSON.parse(this.text(span));
    } catch {
      // JSON.parse quotes its input, which may be a secret.
      throw unreadable('malformed');
    }
  }

  /** The span's text, up to a number of bytes. */
  text({ start, end }: Span, limit = Infinity): string {
    const last = Math.min(end, start + limit);
    if (last - start > this.buffer.length) return slice(this.bytes, start, last).toString();
    this.load(start, last);
    return this.chunk.toString('utf8', start - this.chunkStart, last - this.chunkStart);
  }

  /** False only if no string in the span holds the text. It costs far less than parsing the span. */
  mayHold(span: Span, text: string): boolean {
    return this.text(span).includes(unescapedPart(text));
  }

  private expect(byte: number): void {
    const found = this.peek();
    if (found !== byte) throw unreadable(found === END ? 'cutOff' : 'malformed');
    this.position++;
  }

  private peek(): number {
    while (WHITE_SPACE.has(this.byte())) this.position++;
    return this.byte();
  }

  private byte(): number {
    if (this.position >= this.bytes.size) return END;
    this.load(this.position, this.position + 1);
    return this.chunk[this.position - this.chunkStart] ?? END;
  }

  private load(start: number, end: number): void {
    if (start >= this.chunkStart && end <= this.chunkStart + this.chunk.length) return;
    this.chunk = this.bytes.read(this.buffer, start);
    this.chunkStart = start;
  }

  /** The hot loop: nearly every byte of a plan passes through here and nowhere else. */
  private skipDelimited(): void {
    const { closers } = this;
    const deepest = LIMITS.nesting - this.depth;
    let depth = 0;
    let inString = false;
    while (this.byte() !== END) {
      const { chunk, chunkStart } = this;
      const length = chunk.length;
      let index = this.position - chunkStart;
      while (index < length) {
        let byte = chunk[index++];
        if (inString) {
          while (byte !== QUOTE && byte !== BACKSLASH && index < length) byte = chunk[index++];
          if (byte === BACKSLASH) index++;
          if (byte !== QUOTE) continue;
          inString = false;
        } else if (byte === QUOTE) {
          inString = true;
          continue;
        } else if (byte === OPEN_OBJECT || byte === OPEN_ARRAY) {
          if (depth === deepest) throw unreadable('tooDeep');
          closers[depth++] = byte === OPEN_OBJECT ? CLOSE_OBJECT : CLOSE_ARRAY;
        } else if ((byte === CLOSE_OBJECT || byte === CLOSE_ARRAY) && closers[--depth] !== byte) {
          throw unreadable('malformed');
        }
        if (depth === 0) {
          this.position = chunkStart + index;
          return;
        }
      }
      this.position = chunkStart + index;
    }
    throw unreadable('cutOff');
  }
}
