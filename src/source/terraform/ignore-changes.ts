import { overlap } from '../../diagnosis/hidden-edits.js';
import { type Path, startsWith } from '../../plan/value.js';
import { type Attribute, type Block, blockIn, type Expression, type Token } from '../hcl/syntax.js';

/* What a resource's `lifecycle` block lists under `ignore_changes`. The empty path stands for `all`. */

export function ignoreChangesOf(resource: Block | undefined): Attribute | undefined {
  return blockIn(resource?.body, 'lifecycle')?.body.attributes.get('ignore_changes');
}

export function ignoredBy(resource: Block | undefined): Path[] {
  return entriesIn(resource).map(({ path }) => path);
}

/** Whether a resource ignores this path, or a block around it. */
export function ignores(resource: Block | undefined, path: Path): boolean {
  return ignoredBy(resource).some((ignored) => startsWith(path.map(String), ignored));
}

/** The entries of the base version that hid a difference at this path, and that the head has dropped. */
export function noLongerIgnored(path: Path, head: Block | undefined, base: Block | undefined): Token[] {
  const withoutIndexes = (entry: Path) => entry.filter((step) => !/^\d+$/.test(String(step)));
  return entriesIn(base)
    .filter((entry) => overlap(withoutIndexes(entry.path), path) && !ignores(head, entry.path))
    .map(({ token }) => token);
}

function entriesIn(resource: Block | undefined): { path: Path; token: Token }[] {
  const list = ignoreChangesOf(resource)?.expression;
  return (list?.kind === 'list' ? list.items : list ? [list] : []).map((entry) => {
    const path = pathOf(entry);
    return { path: ['all', '*'].includes(path.join()) ? [] : path, token: entry.token };
  });
}

/** Terraform 0.11 quotes the path. */
function pathOf(reference: Expression): string[] {
  if (reference.kind === 'member') return [...pathOf(reference.of), ...pathOf(reference.key)];
  if (reference.kind === 'literal') return String(reference.value).split('.');
  return [reference.kind === 'name' ? reference.name : ''];
}
