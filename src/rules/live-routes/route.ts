import { awsCommand, shellWord } from '../../base/shell.js';
import type { Disclosure } from '../../disclosure/disclosure.js';
import type { Change } from '../../plan/model.js';
import { type Path, valueAt } from '../../plan/value.js';
import { regionOf } from '../../provider/arn.js';
import type { LiveRoute, ShownValue } from '../../report/model.js';

/** A way to make one kind of edit on the running resource. */
export interface RouteBuilder {
  type: string;
  /** The arguments that it changes, by schema name. */
  attributes: RegExp;
  /** Undefined where it would not deliver the whole edit, or where a value that it needs is hidden or unknown. */
  build(resource: LiveResource): LiveRoute | undefined;
}

/** A running resource that the plan replaces, with only those of its values that may be shown. */
export class LiveResource {
  constructor(
    readonly change: Change,
    readonly id: string,
    private readonly disclosure: Disclosure,
  ) {}

  shown(side: 'before' | 'after', ...path: Path): ShownValue | undefined {
    return this.disclosure.value(this.change, path, valueAt(this.change[side], path));
  }

  aws(...words: string[]): string {
    return awsCommand(words, regionOf(this.disclosure.oldText(this.change, 'arn')));
  }

  /** Copies hidden values from the reader's own plan into a file, so that no command holds them. */
  extract(filter: string, file: string): string {
    const planned = '.resource_changes[] | select(.address == $address and .change.after) | .change.after';
    const words = ['jq', '--arg', 'address', this.change.address, `${planned} | ${filter}`, 'plan.json'];
    return `${words.map(shellWord).join(' ')} > ${file}`;
  }
}
