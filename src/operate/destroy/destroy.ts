import { listOf, plural, quote } from '../../base/prose.js';
import type { Operation } from '../../report/operation.js';
import { isRunning } from '../guards/workloads.js';
import type { StageTask } from '../journal.js';
import type { DestroyOptions } from '../options.js';
import type { Host } from '../session.js';
import { changeStack, type StackSession } from '../stack.js';
import { terminationTask } from '../termination.js';
import { Destroyer } from './destroyer.js';
import { type CheckedStack, preflight } from './preflight.js';
import { wavesOf } from './waves.js';

/** Checks, destroys the clusters, waits until AWS says that they are gone, and destroys the rest. */
export function destroy(options: DestroyOptions, host: Host): Promise<Operation> {
  return changeStack('destroy', options, host, async (session) => {
    const checked = await preflight(session);
    if (!checked) return undefined;
    const { remaining, workspace = '' } = session.journal;
    return {
      summary: `This destroys ${plural(remaining.size, 'resource')} in workspace ${quote(workspace)}:`,
      items: [...remaining],
      tasks: stagesOf(checked, session),
    };
  });
}

/** The stages that follow the check, in order. Nothing happens until they are run. */
function stagesOf(checked: CheckedStack, session: StackSession): StageTask[] {
  const { guards } = session;
  const destroyer = new Destroyer(checked, session);
  const running = checked.clusters.filter(isRunning);

  const waves = wavesOf(running, checked.state).flatMap((wave, index) => {
    const addresses = listOf(wave.map(({ resource }) => quote(resource.address)));
    const title = `Destroy ${addresses} and what depends on ${wave.length > 1 ? 'them' : 'it'}`;
    // Applications are stopped before the first apply, whichever one deletes them.
    const interventions = guards.interventions(index === 0 ? [...wave, ...checked.applications] : wave);
    return [
      { title: [title, ...interventions].join(', '), run: () => destroyer.destroyClusters(wave) },
      terminationTask(wave, session),
    ];
  });
  const rest =
    running.length > 0 ? ['Destroy the rest'] : ['Destroy everything', ...guards.interventions(checked.applications)];
  return [...guards.preparations(), ...waves, { title: rest.join(', '), run: () => destroyer.destroyRest() }];
}
