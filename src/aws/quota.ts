import { setTimeout } from 'node:timers/promises';

export interface Rate {
  burst: number;
  perSecond: number;
}

/** Paces the calls to one service in one region, with a token bucket for each action. */
export class Quota {
  private readonly fullAt = new Map<string, number>();

  constructor(private readonly rates: Record<string, Rate> = {}) {}

  /** Takes a token, and returns the milliseconds until it may be used. */
  reserve(action: string, now: number): number {
    const rate = this.rates[action];
    if (!rate) return 0;
    const refill = 1000 / rate.perSecond;
    const fullAt = Math.max(now, this.fullAt.get(action) ?? now) + refill;
    this.fullAt.set(action, fullAt);
    return Math.max(0, fullAt - rate.burst * refill - now);
  }

  /** The milliseconds until `count` calls, or a whole burst if that is less, can go at once. It takes no token. */
  untilReady(action: string, count: number, now: number): number {
    const rate = this.rates[action];
    if (!rate) return 0;
    const spare = Math.max(0, rate.burst - count);
    return Math.max(0, (this.fullAt.get(action) ?? now) - (spare * 1000) / rate.perSecond - now);
  }

  async turn(action: string, signal: AbortSignal): Promise<void> {
    await setTimeout(this.reserve(action, performance.now()), undefined, { signal });
  }
}
