import { listOf, quote } from '../../base/prose.js';
import { awsCommand } from '../../base/shell.js';
import { isNeedlessKind } from '../../diagnosis/replacements.js';
import type { Disclosure } from '../../disclosure/disclosure.js';
import type { Assessment } from '../../judge/model.js';
import { schemaName, valueAt } from '../../plan/value.js';
import { regionOf } from '../../provider/arn.js';
import type { LiveRoute } from '../../report/model.js';
import { type LiveResource, ROUTES } from './routes.js';

/**
 * The commands that make a replacement's edits on the running resource. Undefined unless they cover every edit, since
 * any other would still replace it.
 */
export function liveRoutesFor(
  { change, causes, deliversMore }: Assessment,
  disclosure: Disclosure,
): LiveRoute[] | undefined {
  const id = disclosure.oldText(change, 'id');
  if (!id || change.importing || deliversMore) return undefined;

  const edits = causes.filter((cause) => !isNeedlessKind(cause));
  const routes = new Set(
    edits.map(({ verdict, origin, difference }) => {
      const isAskedFor = verdict === 'edited' && origin !== 'elsewhere';
      const attribute = schemaName(difference?.path ?? []);
      return ROUTES.find(({ type, attributes }) => isAskedFor && type === change.type && attributes.test(attribute));
    }),
  );
  const resource: LiveResource = {
    change,
    id,
    planned: (...path) => disclosure.value(change, path, valueAt(change.after, path)),
    aws: (...words) => awsCommand(words, regionOf(disclosure.oldText(change, 'arn'))),
  };
  const built = [...routes].map((route) => route?.build(resource));
  const last = built.at(-1);
  if (!last || !built.every((route) => route !== undefined)) return undefined;

  const others = causes.filter(isNeedlessKind).map(({ difference }) => quote(difference?.path.join('.') ?? ''));
  if (others.length === 0) return built;
  return built.with(-1, { ...last, afterwards: `${last.afterwards} The fix for ${listOf(others)} is needed too.` });
}
