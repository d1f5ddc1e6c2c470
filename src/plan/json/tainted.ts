import { withoutKeys } from '../address.js';
import { textAt, type Value, valueAt } from '../value.js';
import type { JsonCursor, Span } from './cursor.js';

/** Finds the resources that `prior_state` marks as tainted. */
export function taintedAddresses(cursor: JsonCursor, priorState: Span): (address: string) => boolean {
  const tainted: Value[] = [];
  const visit = (): void => {
    for (const key of cursor.members()) {
      if (key === 'values' || key === 'root_module') visit();
      else if (key === 'child_modules') visitEach([...cursor.elements()]);
      else if (key === 'resources') collect(cursor.elements());
      else cursor.skip();
    }
  };
  const visitEach = (modules: Span[]) => {
    const resume = cursor.position;
    for (const { start } of modules) {
      cursor.position = start;
      visit();
    }
    cursor.position = resume;
  };
  const collect = (resources: Iterable<Span>) => {
    for (const span of resources) {
      const resource = cursor.text(span).includes('"tainted"') ? (cursor.parse(span) as Value) : null;
      if (valueAt(resource, ['tainted']) === true) tainted.push(resource);
    }
  };
  visitEach([priorState]);

  // 0.12 leaves the module and the index out of these addresses. A match too many only withholds "needless".
  const names = tainted.map((resource) => textAt(resource, 'address') ?? '');
  return (address) =>
    names.some((name) => [address, withoutKeys(address)].some((form) => `.${form}`.endsWith(`.${name}`)));
}
