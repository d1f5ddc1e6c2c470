import type * as Undici from 'undici/index.js';

/*
 * Stands for `undici` in the bundle, through `paths` in tsconfig.json. The Actions toolkit loads all of it at start-up,
 * which costs more than analysing a plan, and needs it only behind a proxy. These are the two exports that it uses.
 */

export class ProxyAgent {
  real: Undici.ProxyAgent | undefined;

  constructor(readonly settings: Undici.ProxyAgent.Options) {}
}

export async function fetch(url: string, { dispatcher, ...init }: { dispatcher?: ProxyAgent }): Promise<unknown> {
  if (!dispatcher) return globalThis.fetch(url, init);
  const undici = await import('undici/index.js');
  dispatcher.real ??= new undici.ProxyAgent(dispatcher.settings);
  return undici.fetch(url, { ...init, dispatcher: dispatcher.real });
}
