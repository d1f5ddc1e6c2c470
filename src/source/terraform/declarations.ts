import { parseBody } from '../hcl/parse.js';
import type { Attribute, Block, SourceFile } from '../hcl/syntax.js';
import type { Revision } from '../revision.js';

const CONFIGURATION = /\.(?:tf|tofu)$/;
const OVERRIDE = /(?:^|[/_])override\.\w+$/;

export function holdsModule(revision: Revision, folder: string): boolean {
  return revision.list(folder).some((path) => CONFIGURATION.test(path) || path.endsWith('terragrunt.hcl'));
}

/** What the files of one module declare. A file is parsed only once a name that it mentions is looked up. */
export class Declarations {
  private unparsed: SourceFile[];
  private readonly blocks = new Map<string, Block>();
  private readonly locals = new Map<string, Attribute>();

  constructor(revision: Revision, folder: string) {
    const paths = revision.list(folder).filter((path) => CONFIGURATION.test(path));
    // OpenTofu ignores x.tf when there is an x.tofu.
    const read = paths.filter((path) => !path.endsWith('.tf') || !paths.includes(path.replace(/tf$/, 'tofu')));
    const ordered = read.sort((a, b) => Number(OVERRIDE.test(a)) - Number(OVERRIDE.test(b)));
    this.unparsed = ordered.flatMap((path) => revision.file(path) ?? []);
  }

  block(type: string, ...labels: string[]): Block | undefined {
    this.parseFilesWith(type, ...labels);
    return this.blocks.get([type, ...labels].join(' '));
  }

  local(name: string): Attribute | undefined {
    this.parseFilesWith('locals', name);
    return this.locals.get(name);
  }

  private parseFilesWith(...words: string[]): void {
    const mentions = ({ text }: SourceFile) => words.every((word) => text.includes(word));
    if (!this.unparsed.some(mentions)) return;
    // An override must come after what it overrides, so with one about there is no picking and choosing.
    const files = this.unparsed.some(({ path }) => OVERRIDE.test(path))
      ? this.unparsed
      : this.unparsed.filter(mentions);
    for (const block of files.flatMap((file) => parseBody(file).blocks)) {
      const key = [block.type, ...block.labels].join(' ');
      const original = this.blocks.get(key);
      if (block.type === 'locals') block.body.attributes.forEach((local, name) => this.locals.set(name, local));
      else if (!original) this.blocks.set(key, block);
      else if (OVERRIDE.test(block.token.file.path)) this.blocks.set(key, overridden(original, block));
    }
    this.unparsed = this.unparsed.filter((file) => !files.includes(file));
  }
}

function overridden(original: Block, { body }: Block): Block {
  const kept = original.body.blocks.filter(({ type }) => !body.blocks.some((block) => block.type === type));
  const attributes = new Map([...original.body.attributes, ...body.attributes]);
  return { ...original, body: { attributes, blocks: [...kept, ...body.blocks] } };
}
