import { listOf, quote } from '../base/prose.js';
import { overlap } from '../diagnosis/hidden-edits.js';
import type { Cause, Replacement } from '../diagnosis/model.js';
import { isNeedlessKind } from '../diagnosis/replacements.js';
import { schemaName } from '../plan/value.js';
import type { Finding } from '../report/model.js';
import type { Comparison } from '../source/model.js';
import type { UnseenEdit } from './hidden-edits.js';

/** Takes back "needless" where the diff shows an edit that the plan cannot. It changes nothing that an id covers. */
export class Withdrawals {
  private readonly findings = new Map<Replacement, Finding>();

  add(finding: Finding, replacement: Replacement, comparisons: Map<Cause, Comparison>, hidden: UnseenEdit[]): void {
    this.findings.set(replacement, finding);
    const { causes, riders } = replacement;
    const shown = [...riders, ...causes.flatMap((cause) => (isNeedlessKind(cause) ? [] : (cause.difference ?? [])))];
    const unshown = hidden.filter(({ path }) => !shown.some((difference) => overlap(difference.path, path)));
    // Such as a new password behind a mask, which the plan cannot tell from the old one.
    const disproved = causes.filter((cause) => {
      const comparison = comparisons.get(cause);
      return isNeedlessKind(cause) && !cause.proven && comparison?.origin === 'edit' && comparison.isCertain;
    });
    const edits = [
      ...unshown.filter(({ isCertain }) => isCertain),
      ...disproved.flatMap((cause) => cause.difference ?? []),
    ];

    if (edits.length > 0) {
      finding.diffRiders = [...new Set(edits.map(({ path }) => schemaName(path)))];
      withdraw(finding, false);
    } else if (unshown.length > 0 && (finding.avoidable || finding.probablyAvoidable)) {
      const names = [...new Set(unshown.map(({ path }) => quote(schemaName(path))))];
      finding.message += ` Check ${listOf(names)}: the diff edits a line behind it, and the plan would not show a deletion.`;
      withdraw(finding, true);
    }
  }

  /** A replacement that follows from another is no more needless than that one. */
  passOn(): void {
    for (const [replacement, finding] of this.findings) {
      for (const [index, { upstream }] of replacement.causes.entries()) {
        const above = upstream ? this.above(upstream).filter(({ avoidable }) => !avoidable) : [];
        const cause = finding.causes?.[index];
        if (above.length === 0 || !cause) continue;
        cause.proven = false;
        withdraw(
          finding,
          above.every(({ probablyAvoidable }) => probablyAvoidable),
        );
      }
    }
  }

  private above(replacement: Replacement): Finding[] {
    const own = this.findings.get(replacement);
    return [
      ...(own ? [own] : []),
      ...replacement.causes.flatMap(({ upstream }) => (upstream ? this.above(upstream) : [])),
    ];
  }
}

function withdraw(finding: Finding, isStillProbable: boolean): void {
  finding.probablyAvoidable = isStillProbable && (finding.avoidable === true || finding.probablyAvoidable === true);
  finding.avoidable = false;
}
