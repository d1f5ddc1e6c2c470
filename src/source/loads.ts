/**
 * Evaluation is synchronous, and finds out only as it goes which files and parsers it needs. Asking for one that is
 * not loaded yet interrupts it, and `withLoads` runs it again once the load is done. Finished work is memoised.
 */
class Pending extends Error {
  constructor(readonly done: Promise<unknown>) {
    super('Something was loaded outside withLoads()');
  }
}

/** A synchronous, cached view of an asynchronous function, for use inside `withLoads`. */
export function onDemand<T>(load: (key: string) => Promise<T>): (key?: string) => T {
  const loading = new Map<string, Promise<unknown>>();
  const loaded = new Map<string, T>();
  return (key = '') => {
    if (loaded.has(key)) return loaded.get(key) as T;
    const done = loading.get(key) ?? load(key).then((result) => loaded.set(key, result));
    loading.set(key, done);
    throw new Pending(done);
  };
}

export async function withLoads<T>(compute: () => T): Promise<T> {
  for (;;) {
    try {
      return compute();
    } catch (error) {
      if (!(error instanceof Pending)) throw error;
      await error.done;
    }
  }
}

export function memoised<K, T>(compute: (key: K) => T): (key: K) => T {
  const results = new Map<K, T>();
  return (key) => {
    if (!results.has(key)) results.set(key, compute(key));
    return results.get(key) as T;
  };
}
