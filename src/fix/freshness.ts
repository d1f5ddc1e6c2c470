import { once } from '../base/memo.js';
import { textAt } from '../plan/value.js';
import type { Token } from '../source/hcl/syntax.js';
import { locate } from '../source/terraform/locate.js';
import { rootsOf } from '../source/terraform/root.js';
import { TFVARS } from '../source/terraform/tfvars.js';
import { entriesOf, member } from '../source/values/collections.js';
import { fit, Fit, refutes } from '../source/values/fit.js';
import { type Traced, unknown } from '../source/values/traced.js';
import type { Goal, Method, Workbench } from './old-model.js';
import { type Site, siteOf } from './site.js';

/** Tells whether the files are still those that were planned. */
export class Freshness {
  /** With no variables, a value has an option for each file that may set it. */
  private readonly anyVariables = once(() => {
    const { stack, head, diff } = this.bench;
    return rootsOf({ ...stack, variables: {} }, head, undefined, diff).head;
  });

  constructor(
    private readonly bench: Workbench,
    private readonly goalsAt: ReadonlyMap<string, readonly Goal[]>,
  ) {}

  /** `made` if the attribute has been fixed since the plan, and `stale` if it has been changed in another way. */
  of(goal: Goal, site: Site, methods: readonly Method[]): 'made' | 'stale' | undefined {
    const isFixed = (options: Traced[]) => options.some((option) => methods.some((method) => method.isMet(option)));
    const isFixedIn = (root: Workbench['root']) =>
      methods.some(({ wanted }) => isFixed(siteOf(root, goal, wanted)?.options ?? []));
    if (site.resource ? isFixed(site.options) : isFixedIn(this.bench.root)) return 'made';

    if (site.options.every((option) => differs(option, goal))) return 'stale';
    if (!this.bench.isWriting) return undefined;

    // The trace picks the file that has a variable's planned value. If the user has edited that file since, it picks
    // another one, so look at every file that can set the variable.
    const { trail } = site.value;
    if (trail.some(({ text }) => text === 'var') && !this.isFromPlannedFile(trail)) {
      if (isFixedIn(this.anyVariables())) return 'made';
      const isRival = (option: Traced) => {
        const path = option.trail.find(isInTfvars)?.file.path;
        return path !== undefined && differs(option, goal) && (trail[0]?.text === 'var' || this.setsOthers(path));
      };
      if (siteOf(this.anyVariables(), goal)?.options.some(isRival)) return 'stale';
    }
    return this.differsElsewhere(goal) ? 'stale' : undefined;
  }

  /** Whether another argument of the resource has a text that the plan does not. */
  private differsElsewhere({ address, resource }: Goal): boolean {
    const fixed = this.goalsAt.get(address) ?? [];
    return Object.keys(resource).some((name) => {
      const planned = textAt(resource, name);
      if (planned === undefined || fixed.some(({ path }) => path[0] === name)) return false;
      const located = locate(this.bench.root, { address, path: [name], planned });
      return located?.headers[0]?.text.startsWith('resource ') && refutes(located.value, planned);
    });
  }

  /** Whether the plan has other variables from this file, and so was made with it. */
  private setsOthers(path: string): boolean {
    const { root, head } = this.bench;
    const variables = root.module?.scope.resolve('var') ?? unknown;
    return (entriesOf(head.tfvars(path)) ?? []).some(([name]) => member(variables, name).trail[0]?.file.path === path);
  }

  private isFromPlannedFile(trail: readonly Token[]): boolean {
    const file = trail.find(isInTfvars)?.file;
    if (!file) return trail[0]?.text !== 'var' && !trail.some(({ text }) => text === 'default =');
    return fitsPlan(file.path, this.bench);
  }
}

/** Whether the plan contradicts no value of a tfvars file. */
export function fitsPlan(path: string, { stack, head }: Workbench): boolean {
  return (entriesOf(head.tfvars(path)) ?? []).every(
    ([name, value]) =>
      !Object.hasOwn(stack.variables, name) || fit(value(), stack.variables[name] ?? null) > Fit.Contradicts,
  );
}

function isInTfvars({ file }: Token): boolean {
  return TFVARS.test(file.path);
}

/** Blocks and documents are not compared, since the provider rewrites them. */
function differs(value: Traced, { planned }: Goal): boolean {
  if (typeof planned === 'string' && /^\s*[[{]/.test(planned)) return false;
  const isScalar = planned === null || !['object', 'symbol'].includes(typeof planned);
  return isScalar && fit(value, planned) === Fit.Contradicts;
}
