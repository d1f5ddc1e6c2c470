import satisfies from 'semver/functions/satisfies.js';
import type { Draft } from './old-model.js';

/** What an edit may write, and the versions of Terraform that refuse it. */
const REFUSED: [(draft: Draft) => boolean, string][] = [
  [({ kind }) => kind === 'move', '<1.1'],
  // Only from 1.3 on can a block move what lies in another package.
  [({ kind, text }) => kind === 'move' && /= module\.\S+\.\S+\./.test(text), '<1.3'],
  [({ text }) => text.includes('trimsuffix('), '<0.12.17'],
  [({ kind, text }) => kind === 'ignore' || text === 'compact(', '<0.12'],
];

/** With no known version, an edit is written for today's Terraform. */
export function isUnderstood(drafts: readonly Draft[], terraformVersion: string | undefined): boolean {
  return !REFUSED.some(([uses, range]) => drafts.some(uses) && satisfies(terraformVersion ?? '', range));
}
