import { isDeepStrictEqual } from 'node:util';
import { memoised, once } from '../../base/memo.js';
import { OPAQUE, UNKNOWN, type Value } from '../../plan/value.js';
import type { PlannedRoot } from '../model.js';
import { UNREAD } from '../unread.js';
import { certainValue } from '../values/certain.js';
import { entriesOf, member } from '../values/collections.js';
import { bestFits, fit, Fit } from '../values/fit.js';
import { either, fromPlan, known, scalarOf, selectedBy, type Traced, unknown } from '../values/traced.js';
import type { Candidates } from './var-files.js';

/** The places that may give root variables their values, on one side of the diff. */
export interface VariableSources {
  /** What a variable is without `-var-file`: from an automatic tfvars file, a Terragrunt input or its default. */
  implicit(name: string): Traced;
  tfvars(path: string): Traced;
  /** The value with the variable's type, as the plan may list it. */
  converted(name: string, value: Traced): Traced;
}

/** Selects a value that no file at hand sets, such as one from `-var` or a `TF_VAR_`. */
export const COMMAND_LINE = known(true);

interface VarFile {
  path: string;
  /** How many of its values the plan does not have. */
  contradictions: number;
  /** How many of the plan's values it has that would be different without it. */
  explained: number;
}

/** A plan does not record its `-var-file`, so we look for the files that hold the plan's values. */
export class RootVariables {
  private readonly weigh = memoised((path: string): VarFile => {
    const assignments = (entriesOf(this.head.tfvars(path)) ?? []).map(([key, item]) => {
      const name = String(key);
      const given = fit(item(), this.planned(name));
      return { given, explains: given > Fit.Unset && fit(this.head.implicit(name), this.planned(name)) < given };
    });
    return {
      path,
      contradictions: assignments.filter(({ given }) => given === Fit.Contradicts).length,
      explained: this.hasValues ? assignments.filter(({ explains }) => explains).length : 0,
    };
  });

  private readonly sourcesAtHead = memoised((name: string) => this.findSources(name));

  /** The files that give some variable its planned value, so the plan was made with them. */
  private readonly layers = once(() => {
    const paths = this.namesToCheck.flatMap((name) => this.sourcesAtHead(name)).flatMap(({ path }) => path ?? []);
    return paths.filter((path) => this.weigh(path).explained > 0);
  });

  /** The edited files in unusual places that hold a value which nothing else explains. The plan may have used them. */
  private readonly outlyingFiles = once(() =>
    this.namesToCheck
      .filter((name) => this.sourcesAtHead(name).length === 0)
      .flatMap((name) => this.filesSetting(name, this.head, this.candidates.edited(name)))
      .filter(({ file }) => file.contradictions === 0),
  );

  constructor(
    private readonly variables: PlannedRoot['variables'],
    private readonly head: VariableSources,
    private readonly candidates: Candidates,
  ) {}

  atHead(name: string): Traced {
    const planned = this.planned(name);
    const sources = this.sourcesAtHead(name).map(({ value }) => value);
    if (sources.length === 0) return fromCommandLine(planned);
    return this.oneOf(sources, planned);
  }

  /** The same command line, on the base version of the files. */
  atBase(name: string, base: VariableSources): Traced {
    if (this.mayBeGivenAnew(name, base)) return { ...unknown, isChanged: true, unread: UNREAD.commandLine };
    const current = this.sourcesAtHead(name);
    // A value from `-var` or the environment would have overridden the base version just the same.
    if (current.length === 0 && this.hasValues) return fromCommandLine(this.planned(name));
    const paths = current.flatMap(({ path }) => path ?? []);
    const valuesIn = (files: string[]) => this.filesSetting(name, base, files).map(({ value }) => value);
    const winners = valuesIn(paths.filter((path) => this.weigh(path).explained > 0));
    // We do not know the order of the files. One that sets the variable and is overridden at the head was overridden
    // at the base too, unless the winning assignment is new.
    const isWinnerNew = winners.length === 0 && paths.length > 0;
    const rivals = this.layers().filter((path) => isWinnerNew || member(this.head.tfvars(path), name).isMissing);
    const used = [...winners, ...valuesIn(rivals)];
    if (used.length > 0) return this.oneOf(used, OPAQUE);

    const agreeing = this.candidates.agreeing().filter((path) => this.weigh(path).contradictions === 0);
    return this.oneOf([base.implicit(name), ...valuesIn([...agreeing, ...paths])], OPAQUE);
  }

  /** Whether the diff may change what the command line gives a variable, in a way that we cannot follow. */
  private mayBeGivenAnew(name: string, base: VariableSources): boolean {
    const valueIn = (side: VariableSources, path: string) => certainValue(member(side.tfvars(path), name));
    return (
      this.candidates.isGiven(name) ||
      this.filesSetting(name, base, this.candidates.dropped()).length > 0 ||
      this.outlyingFiles().some(({ path }) => !isDeepStrictEqual(valueIn(this.head, path), valueIn(base, path)))
    );
  }

  private findSources(name: string): { path?: string; value: Traced }[] {
    const implicit = this.head.implicit(name);
    const agreeing = this.filesSetting(name, this.head, this.candidates.agreeing());
    const isExact = (value: Traced) => !value.isMissing && fit(value, this.planned(name)) === Fit.Equal;
    // No file that the plan contradicts can win against these, so such files need not be weighed.
    const isSettled = isExact(implicit) || agreeing.some(({ file, value }) => !file.contradictions && isExact(value));
    const setting = isSettled ? agreeing : this.filesSetting(name, this.head, this.candidates.setting(name));
    const values = [...(implicit.isMissing ? [] : [implicit]), ...setting.map(({ value }) => value)];
    // The plan lists a variable's whole value, so a source that lacks a part of it is not the one.
    const isWhole = (value: Traced) =>
      fit(value, this.planned(name)) > Fit.Unset ||
      fit(this.head.converted(name, value), this.planned(name)) > Fit.Unset;
    const fitting = bestFits(values.filter(isWhole), this.planned(name));
    const files = setting.filter(({ value }) => fitting.includes(value));
    const fewest = Math.min(...files.map(({ file }) => file.contradictions));
    // A file that the plan contradicts elsewhere is another environment's, or else a layer that another overrides.
    const likely = files.filter(({ file }) => file.contradictions === (fitting.includes(implicit) ? 0 : fewest));
    const used = mostExplaining(likely);
    if (used.length > 0) return used;
    return [...(fitting.includes(implicit) ? [{ value: implicit }] : []), ...likely];
  }

  private filesSetting(
    name: string,
    side: VariableSources,
    paths: string[],
  ): { path: string; file: VarFile; value: Traced }[] {
    return [...new Set(paths)].flatMap((path) => {
      const value = member(side.tfvars(path), name);
      return value.isMissing ? [] : [{ path, file: this.weigh(path), value }];
    });
  }

  /** With no values in the plan even a lone source is a guess, for the resource's planned value to confirm. */
  private oneOf(sources: Traced[], planned: Value): Traced {
    const [only] = sources;
    if (only && sources.length === 1 && this.hasValues) {
      const value = scalarOf(fromPlan(planned));
      return typeof only.value === 'symbol' && value !== undefined ? { ...only, value } : only;
    }
    const choice = either(sources.filter(({ isMissing }) => !isMissing));
    return { ...choice, value: scalarOf(fromPlan(planned)) ?? (this.hasValues ? choice.value : UNKNOWN) };
  }

  private planned(name: string): Value {
    return Object.hasOwn(this.variables, name) ? (this.variables[name] ?? null) : OPAQUE;
  }

  /** Checking every variable is needed only if the diff edits a variable file. */
  private get namesToCheck(): string[] {
    return this.candidates.isAnyEdited ? Object.keys(this.variables) : [];
  }

  private get hasValues(): boolean {
    return Object.keys(this.variables).length > 0;
  }
}

function fromCommandLine(planned: Value): Traced {
  return selectedBy(fromPlan(planned), COMMAND_LINE);
}

function mostExplaining<T extends { file: VarFile }>(files: T[]): T[] {
  const most = Math.max(1, ...files.map(({ file }) => file.explained));
  return files.filter(({ file }) => file.explained === most);
}
