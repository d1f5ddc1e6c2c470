import { quote } from '../base/prose.js';
import { creates } from '../plan/model.js';
import { valueAt } from '../plan/value.js';
import { lapsedSupport, parseRelease } from '../provider/releases.js';
import { CLUSTER, SERVERLESS_APPLICATION } from '../provider/types.js';
import type { Rule } from './engine/rule.js';

export const endOfSupport: Rule = {
  id: 'end-of-support',
  severity: 'notice',
  summary: 'A cluster or application has a release that AWS has stopped supporting',

  check(context) {
    const { today = '', isWatch, plan } = context;
    const types = [CLUSTER, SERVERLESS_APPLICATION];
    const launched = context.changesOf(...types).filter(creates);
    const staying = context.changesOf(...types).filter(({ action }) => action === 'update' || action === 'no-op');
    const running = isWatch ? [...staying, ...types.flatMap((type) => [...plan.unchanged(type)])] : [];
    // An unchanged cluster can be among the plan's changes too.
    const byAddress = new Map([...running, ...launched].map((change) => [change.address, change]));
    return [...byAddress.values()].flatMap((change) => {
      const label = context.disclosure.value(change, ['release_label'], valueAt(change.after, ['release_label']));
      const release = typeof label === 'string' ? parseRelease(label) : undefined;
      const support = release && lapsedSupport(release, today);
      if (!support) return [];
      const outlook =
        today < support.endOfLife
          ? `It still ${creates(change) ? 'launches' : 'runs'}, but gets no fixes, and AWS may withdraw it from ${support.endOfLife}.`
          : 'It gets no fixes and is past its end of life, so AWS may withdraw it at any time.';
      return {
        change,
        topic: release.label,
        message: `${quote(release.label)} reached its end of support on ${support.endOfSupport}. ${outlook}`,
        fix: 'Plan a move to a supported release.',
        paths: [['release_label']],
      };
    });
  },
};
