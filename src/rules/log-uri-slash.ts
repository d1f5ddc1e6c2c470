import { creates } from '../plan/model.js';
import { textAt } from '../plan/value.js';
import { withS3Scheme } from '../provider/s3.js';
import { CLUSTER } from '../provider/types.js';
import { isUnderIgnoreChanges, type Rule } from './engine/rule.js';

const PATH = ['log_uri'];

export const logUriSlash: Rule = {
  id: 'log-uri-slash',
  severity: 'warning',
  summary: '`log_uri` lacks the final slash that AWS adds, which forces a replacement at every apply',

  explain({ path, before, after }) {
    if (path[0] !== 'log_uri' || typeof before !== 'string' || typeof after !== 'string') return undefined;
    if (!lacksSlash(after) || withS3Scheme(before) !== `${withS3Scheme(after)}/`) return undefined;
    return { verdict: 'phantom', proven: true, why: 'AWS adds the final slash', remedies: ['add-slash'] };
  },

  check: (context) =>
    context
      .changesOf(CLUSTER)
      .filter((change) => creates(change) && lacksSlash(textAt(change.after, ...PATH) ?? ''))
      .filter((change) => !isUnderIgnoreChanges(logUriSlash, change, PATH, context))
      .map((change) => ({
        change,
        message: context.explained(change)
          ? 'AWS stores `log_uri` with a final slash, and the provider takes that for a change at every plan.'
          : 'AWS will add a final slash to `log_uri`, and from the next plan on that will replace this cluster.',
        fix: 'End the URI with `/`. The logs go to the same place.',
        paths: [PATH],
        remedies: ['add-slash'],
      })),
};

function lacksSlash(uri: string): boolean {
  return /^s3n?:\/\/.*[^/]$/s.test(uri);
}
