import { checkoutRepository } from '../../src/git/checkout.js';
import { Tracer } from '../../src/source/trace.js';
import { certainValue } from '../../src/source/values/certain.js';

/** Our value for each of these outputs of the root module in `folder`. A part that we do not know is a symbol. */
export async function outputsIn(folder, names, variables) {
  const tracer = new Tracer({ repository: checkoutRepository(folder) });
  const root = { directory: '.', workspace: 'default', variables };
  const values = {};
  for (const name of names) {
    const reading = await tracer.evaluate(root, ({ head }) => certainValue(head.module.output(name), true));
    if (!reading.isRead) throw new Error(`${name}: ${reading.unread.because}`);
    values[name] = reading.value;
  }
  return values;
}

/** Whether all that is known of our value is Terraform's too. */
export function agrees(ours, theirs) {
  if (typeof ours === 'symbol') return true;
  if (typeof ours !== 'object' || typeof theirs !== 'object' || !ours || !theirs) return ours === theirs;
  const [keys, theirKeys] = [ours, theirs].map((value) => Object.keys(value).sort());
  const isAlike = Array.isArray(ours) === Array.isArray(theirs) && JSON.stringify(keys) === JSON.stringify(theirKeys);
  return isAlike && keys.every((key) => agrees(ours[key], theirs[key]));
}
