import type { EmrType } from '../types.js';

/* The shape of a resource's table. __tests__/e2e/sweep.test.js holds the tables against the real provider. */

/**
 * What an edit of an argument does:
 * - `replaces`: the resource is replaced
 * - `updates`: it is applied in place
 * - `not-applied`: it is planned in place, and the apply does nothing
 * - `not-planned`: the plan shows no change
 * - `read-only`: only AWS sets it
 */
export type Effect = 'replaces' | 'updates' | 'not-applied' | 'not-planned' | 'read-only';

export interface Argument {
  /** For a block, what adding one does. A member without a row has the same. */
  edit: Effect;
  /** The provider versions on which an edit replaces instead. */
  replacesIn?: string;
  /** AWS fills it in when the configuration omits it, so deleting it plans nothing. A range limits that to some provider versions. */
  computed?: true | string;
  /** The value that it has when the configuration omits it, unless that is false, zero or empty. */
  default?: string | number | true;
  /** A set's elements have no position. A map's keys are the user's text. */
  collection?: 'set' | 'map';
  /** `never`: the state does not hold it. `on-import`: the state holds it only if Terraform created the resource. */
  unread?: 'never' | 'on-import';
  /** Its value may be shown. Changing this changes sign-off ids if disclosure/plan-digest.ts lists the name. */
  harmless?: true;
  /** How to name what changed inside a value that is not shown. */
  holds?: 'json' | 'classifications' | 'arguments';
  /** The provider ignores white space and key order in it. */
  comparedAsJson?: true;
  /** It cannot be changed on a running resource, so drift in it means that the provider has misread it. */
  fixedAtLaunch?: true;
  /** The type of resource that it names. */
  refersTo?: string;
  /** The provider version that dropped it. */
  removedIn?: string;
  members?: Arguments;
  /** The members that an element of a set keeps when it is edited. */
  identity?: readonly string[];
  /** The members that stand for a block in a report. */
  label?: readonly string[];
  /** What to call one block of a list whose blocks are reported one by one, by their `label`. */
  noun?: string;
  /** The provider versions that keep this list as a set, in an order of their own. */
  unorderedIn?: string;
  /** Programs other than Terraform add blocks to it, and can write anything in them. */
  growsOutside?: true;
}

export type Arguments = Readonly<Record<string, Argument>>;

export interface Loss {
  severity: 'error' | 'warning' | 'notice';
  /** A sentence, without its full stop. */
  lost: string;
}

export interface Table extends Argument {
  type: EmrType;
  noun: string;
  replaced: Loss;
  /** Where a deletion differs from a replacement. */
  deleted?: Loss;
  members: Arguments;
}
