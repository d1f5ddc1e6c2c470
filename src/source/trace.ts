import { changedPropertyTest, editsOf, isOurs, placeToFix, type ChainOnSide } from './anchor.js';
import { Chain } from './chain.js';
import type { Diff } from './diff.js';
import type { Token } from './hcl/syntax.js';
import { withLoads } from './loads.js';
import type { Location, Repository, Stack, Subject, Trace } from './model.js';
import { baseRevision, headRevision } from './revision.js';
import { fixedLine } from './suggestion.js';
import { locate } from './terraform/locate.js';
import { Side, rootsOf, type Root } from './terraform/root.js';

type Roots = ReturnType<typeof rootsOf>;

/**
 * Finds the line behind a finding. It evaluates the attribute on both sides of the diff, keeping each value's
 * provenance, and looks for a line that is on one side's chain and was edited.
 */
export class Tracer {
  private readonly diff: Diff | undefined;
  private readonly head: Side;
  private readonly base: Side | undefined;
  private readonly roots = new WeakMap<Stack['variables'], Map<string, Roots>>();

  constructor({ repository, diff }: { repository: Repository; diff?: Diff | undefined }) {
    this.diff = diff;
    this.head = new Side(headRevision(repository));
    this.base = diff && new Side(baseRevision(this.head.revision, diff));
  }

  /** The first subject's trace that reaches an edited line, or else the first subject's place to fix. */
  async trace(stack: Stack, subjects: readonly Subject[]): Promise<Trace | undefined> {
    const unedited: Trace[] = [];
    for (const subject of subjects) {
      const trace = await withLoads(() => this.traceSubject(this.rootsOf(stack), subject)).catch(ignoreOverflow);
      if (trace && (trace.changed || !this.diff)) return trace;
      if (trace) unedited.push(trace);
    }
    const [first] = unedited;
    return first && { ...first, changed: unedited.every(({ changed }) => changed === false) ? false : undefined };
  }

  private rootsOf(stack: Stack): Roots {
    const known = this.roots.get(stack.variables) ?? new Map<string, Roots>();
    const key = JSON.stringify([stack.directory, stack.workspace]);
    const roots = known.get(key) ?? rootsOf(stack, this.head, this.base, this.diff);
    this.roots.set(stack.variables, known.set(key, roots));
    return roots;
  }

  private traceSubject(roots: Roots, subject: Subject): Trace | undefined {
    const head = this.follow(roots.head, subject, 'RIGHT');
    const base = roots.base && this.follow(roots.base, subject, 'LEFT');
    const isChangedProperty = changedPropertyTest(subject);
    const at = (token: Token, side: Location['side'], changed: boolean | undefined): Trace => ({
      location: { file: token.file.path, line: token.line, side },
      changed,
      fixedLine: head && side === 'RIGHT' ? fixedLine(subject, head.chain, token) : undefined,
    });

    const edits = [
      ...(head ? editsOf(head, base) : []).map((link) => ({ link, side: 'RIGHT' as const })),
      ...(base ? editsOf(base, head) : []).map((link) => ({ link, side: 'LEFT' as const })),
    ];
    const edit = edits.find(({ link }) => isChangedProperty(link)) ?? edits[0];
    if (edit) return at(edit.link.token, edit.side, true);
    if (!head) return undefined;

    const origin = subject.path.length > 0 ? placeToFix(head.chain, isChangedProperty) : undefined;
    const place = origin ?? head.headers.find(isOurs);
    if (!place) return undefined;
    if (!base && head.isEdited(place)) return at(place, 'RIGHT', true);
    const isUnclear = [head, base].some((side) => side && this.hidesEdits(side.chain));
    return at(place, 'RIGHT', this.diff && !isUnclear ? false : undefined);
  }

  private follow(
    root: Root,
    subject: Subject,
    side: Location['side'],
  ): (ChainOnSide & { headers: Token[] }) | undefined {
    const planned = side === 'RIGHT' ? subject.after : subject.before;
    const address = side === 'RIGHT' ? subject.address : (subject.previousAddress ?? subject.address);
    const located = locate(root, { ...subject, address, planned });
    const isEdited = ({ file, line }: Token) => this.diff?.patch(file.path)?.isEdited(side, line) ?? false;
    return located && { chain: new Chain(located.value, planned, isEdited), isEdited, headers: located.headers };
  }

  private hidesEdits({ links, missesEdits }: Chain): boolean {
    return (
      missesEdits || links.some(({ token }) => this.diff?.file(token.file.path) && !this.diff.patch(token.file.path))
    );
  }
}

/** Source that nests or grows without bound costs only its anchor. */
function ignoreOverflow(error: unknown): undefined {
  if (!(error instanceof RangeError)) throw error;
}
