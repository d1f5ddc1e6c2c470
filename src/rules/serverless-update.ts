import { allDifferences } from '../diagnosis/differences.js';
import type { Change } from '../plan/model.js';
import { isEmpty, listAt, valueAt } from '../plan/value.js';
import { UPDATED_WHILE_STARTED } from '../provider/resources/serverless-application.js';
import { SERVERLESS_APPLICATION } from '../provider/types.js';
import type { Rule } from './engine/rule.js';
import { SERVICE_BUGS } from './known-bugs/services.js';
import { bugMessage } from './known-bugs/wording.js';

const SESSIONS = ' The update also turns off interactive sessions that were enabled outside Terraform.';

export const serverlessUpdate: Rule = {
  id: 'serverless-update',
  severity: 'warning',
  summary: 'An update of a Serverless application fails while the application is started',

  check: (context) =>
    context
      .changesOf(SERVERLESS_APPLICATION)
      .filter(({ action }) => action === 'update')
      .map(withoutBlankCapacity)
      .flatMap((change) => {
        const differences = allDifferences(change).filter(
          ({ path }) => !UPDATED_WHILE_STARTED.includes(String(path[0])),
        );
        if (differences.length === 0) return [];
        const isInteractive = !isEmpty(valueAt(change.before, ['interactive_configuration']));
        return {
          change,
          differences,
          message: `${bugMessage(SERVICE_BUGS['serverless-update'], change)} The plan does not show whether it is.${isInteractive ? SESSIONS : ''}`,
          fix: "Apply with emr-guard's apply mode, which stops the application and starts it again. Or let its jobs finish and run `aws emr-serverless stop-application` first. A new job starts it again.",
        };
      }),
};

/** When a worker's size is edited, the provider also plans an `initial_capacity` with no type, which nobody wrote. */
function withoutBlankCapacity(change: Change): Change {
  const planned = listAt(change.after, 'initial_capacity');
  const typed = planned.filter((capacity) => !isEmpty(valueAt(capacity, ['initial_capacity_type'])));
  return typed.length === planned.length ? change : { ...change, after: { ...change.after, initial_capacity: typed } };
}
