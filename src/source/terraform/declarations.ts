import { parseBody } from '../hcl/parse.js';
import { type Attribute, type Block, blockIn, generatedType, type SourceFile, type Unparsed } from '../hcl/syntax.js';
import { filesAt, type Revision } from '../revision.js';

/** Terraform skips hidden files. */
export const CONFIGURATION = /(?:^|\/)[^./][^/]*\.(?:tf|tofu)(?:\.json)?$/;
const OVERRIDE = /(?:^|[/_])override\.[\w.]+$/;
const TOFU = /\.tofu(?=(?:\.json)?$)/;
const MAX_SEARCHES = 500;

export function holdsModule(revision: Revision, folder: string): boolean {
  return revision.list(folder).some((path) => CONFIGURATION.test(path));
}

/** What the files of one module declare. A file is parsed only once a name that it mentions is looked up. */
export class Declarations {
  private waiting: SourceFile[];
  private searches = 0;
  private readonly blocks = new Map<string, Block>();
  private readonly locals = new Map<string, Attribute>();
  private readonly unparsed: Unparsed[] = [];
  private readonly standIns = new Map<string, Block>();

  /** OpenTofu takes x.tofu in place of x.tf, and Terraform ignores x.tofu. If it is not known which ran, x.tf wins. */
  constructor(revision: Revision, files: string[], isOpenTofu?: boolean) {
    const paths = new Set(files.filter((path) => CONFIGURATION.test(path)));
    const isRead = (path: string) =>
      TOFU.test(path)
        ? (isOpenTofu ?? !paths.has(path.replace(TOFU, '.tf')))
        : !isOpenTofu || !paths.has(path.replace(/\.tf(?=(?:\.json)?$)/, '.tofu'));
    const ordered = [...paths].filter(isRead).sort((a, b) => Number(OVERRIDE.test(a)) - Number(OVERRIDE.test(b)));
    this.waiting = filesAt(revision, ordered);
  }

  /** A block that may lie in text that we cannot parse has that text as its `unread`. */
  block(type: string, ...labels: string[]): Block | undefined {
    const key = [type, ...labels].join(' ');
    this.parseFilesWith(type, ...labels);
    const sound = this.blocks.get(key);
    const unread = this.unparsedWith([type, ...labels], sound);
    if (!unread[0]) return sound;
    const body = { attributes: new Map(), blocks: [], ...sound?.body, unread };
    const standIn = this.standIns.get(key) ?? { type, labels, token: sound?.token ?? unread[0].token, body };
    this.standIns.set(key, standIn);
    return standIn;
  }

  /** The labels of the blocks of a type, in the files that hold these words too. */
  labelsOf(wanted: string, ...words: string[]): (readonly string[])[] {
    this.parseFilesWith(wanted, ...words);
    return [...this.blocks.values()].filter(({ type }) => type === wanted).map(({ labels }) => labels);
  }

  local(name: string): Attribute | undefined {
    this.parseFilesWith('locals', name);
    const sound = this.locals.get(name);
    const unread = this.unparsedWith(['locals', name], sound);
    if (!unread[0]) return sound;
    const { token } = unread[0];
    return {
      token,
      expression: { kind: 'call', name: '', args: [...unread, ...(sound ? [sound.expression] : [])], token },
    };
  }

  /** Only an override can add to what was found. */
  private unparsedWith(words: string[], found: unknown): Unparsed[] {
    return this.unparsed.filter(
      ({ text, token: { file } }) =>
        (!found || OVERRIDE.test(file.path)) && (file.unread ?? words.every((word) => text.includes(word))),
    );
  }

  private parseFilesWith(...words: string[]): void {
    if (this.waiting.length === 0) return;
    // An override must come after what it overrides. And many searches cost more than parsing the rest.
    const takesAll = ++this.searches > MAX_SEARCHES || this.waiting.some(({ path }) => OVERRIDE.test(path));
    const files = this.waiting.filter(
      ({ text, unread }) => takesAll || (unread ?? words.every((word) => text.includes(word))),
    );
    const bodies = files.map(parseBody);
    this.unparsed.push(...bodies.flatMap(({ unread = [] }) => unread));
    for (const block of bodies.flatMap(({ blocks }) => blocks)) {
      const key = [block.type, ...block.labels].join(' ');
      const original = this.blocks.get(key);
      if (block.type === 'locals') block.body.attributes.forEach((local, name) => this.locals.set(name, local));
      else if (!original) this.blocks.set(key, block);
      else if (OVERRIDE.test(block.token.file.path)) this.blocks.set(key, overridden(original, block));
    }
    this.waiting = this.waiting.filter((file) => !files.includes(file));
  }
}

/** A nested block replaces all of its type, but `lifecycle` is merged argument by argument. */
function overridden(original: Block, { body }: Block): Block {
  const replaced = body.blocks.map(generatedType);
  const kept = original.body.blocks.filter((block) => !replaced.includes(generatedType(block)));
  const lifecycle = blockIn(original.body, 'lifecycle');
  const added = body.blocks.map((block) => (block.type === lifecycle?.type ? overridden(lifecycle, block) : block));
  const attributes = new Map([...original.body.attributes, ...body.attributes]);
  return { ...original, body: { attributes, blocks: [...kept, ...added] } };
}
