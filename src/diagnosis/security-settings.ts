import { quote } from '../base/prose.js';
import { type Change, creates, destroys, type Plan } from '../plan/model.js';
import { textAt, UNKNOWN } from '../plan/value.js';
import { CLUSTER, SECURITY_CONFIGURATION } from '../provider/types.js';
import { type Difference, differenceAt } from './differences.js';
import { sameDocument } from './documents.js';
import type { SideEffects } from './model.js';

const NAME = 'security_configuration';

/** A cluster holds only its security configuration's name, so its own diff does not show that it gets other settings. */
export class SecuritySettings {
  /** Those that are edited under a fixed name, by that name. */
  private readonly edited = new Map<string, Change>();
  /** A new one whose name is yet to be generated. */
  private readonly unnamed: Change | undefined;

  constructor(plan: Plan) {
    const configurations = plan.changes.filter(({ type }) => type === SECURITY_CONFIGURATION);
    this.unnamed = configurations.find(({ action, after }) => action === 'create' && after.name === UNKNOWN);
    // Paired by name, since a rename in the source is a delete and a create.
    const old = new Map(configurations.filter(destroys).map(({ before }) => [textAt(before, 'name'), before]));
    for (const change of configurations.filter(creates)) {
      const name = textAt(change.after, 'name');
      const predecessor = old.get(name);
      if (!name || !predecessor) continue;
      const { before, after } = differenceAt({ before: predecessor, after: change.after }, ['configuration']);
      if (!sameDocument(before, after)) this.edited.set(name, change);
    }
  }

  sideEffectsOn(change: Change): Partial<SideEffects> {
    return { extraEdits: this.extraEditsOf(change), doubts: this.doubtsAbout(change) };
  }

  private extraEditsOf(change: Change): Difference[] {
    const name = change.type === CLUSTER ? textAt(change.before, NAME) : undefined;
    return name && name === change.after[NAME] && this.edited.has(name) ? [differenceAt(change, [NAME])] : [];
  }

  /** What to check where the plan cannot show which security configuration the new cluster gets. */
  private doubtsAbout({ type, after }: Change): string[] {
    if (type !== CLUSTER) return [];
    if (after[NAME] === UNKNOWN && this.unnamed) {
      return [
        `Check that it is not being moved to a new security configuration, such as ${quote(this.unnamed.address)}.`,
      ];
    }
    // Plan text that leaves out the required `service_role` hides what does not change, and so this name too.
    const [edited] = !('service_role' in after) && !(NAME in after) ? this.edited.values() : [];
    return edited ? [`Check that it uses no edited security configuration, such as ${quote(edited.address)}.`] : [];
  }
}
