import type { Change } from '../plan/model.js';
import { textAt } from '../plan/value.js';
import { CLUSTER } from '../provider/types.js';
import type { Progress } from '../terraform/output.js';

interface Outage {
  clusterId: string;
  start: number;
  end?: number;
  /** False after "Destroying" alone, since AWS may refuse that. */
  isUnderWay: boolean;
}

/** Times each replacement that destroys first, from Terraform's "Destroying" to its "Creation complete". */
export class Outages {
  private readonly byAddress = new Map<string, Outage>();

  /** `change` is what the plan that is being applied does at the line's address. */
  observe({ address, deposed, completed }: Progress, change: Change | undefined): void {
    if (change?.type !== CLUSTER || deposed) return;
    const outage = this.byAddress.get(address);
    if (outage) {
      outage.isUnderWay = true;
      if (completed === 'create') outage.end = performance.now();
    } else if (change.action === 'replace' && !change.createsFirst) {
      const clusterId = textAt(change.before, 'id') ?? '';
      this.byAddress.set(address, { clusterId, start: performance.now(), isUnderWay: false });
    }
  }

  /** One that is not over counts until now. */
  longestSeconds(terminated: ReadonlySet<string>): number {
    const seconds = [...this.byAddress.values()]
      .filter(({ clusterId, isUnderWay }) => isUnderWay || terminated.has(clusterId))
      .map(({ start, end = performance.now() }) => Math.ceil((end - start) / 1000));
    return Math.max(0, ...seconds);
  }
}
