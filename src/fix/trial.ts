import { isDeepStrictEqual } from 'node:util';
import { groupBy } from '../base/group-by.js';
import type { Value } from '../plan/value.js';
import { resolvePath, sourceFile } from '../source/revision.js';
import { type Root, rootsOf, Side } from '../source/terraform/root.js';
import { TFVARS } from '../source/terraform/tfvars.js';
import { defaultOf } from '../source/terraform/variables.js';
import { member } from '../source/values/collections.js';
import { fit, Fit } from '../source/values/fit.js';
import { missing, type Traced, unknown } from '../source/values/traced.js';
import type { Draft, Workbench } from './old-model.js';
import { plainValue } from './plain.js';

function splice(text: string, drafts: readonly Pick<Draft, 'start' | 'end' | 'text'>[]): string {
  return drafts
    .toSorted((a, b) => b.start - a.start)
    .reduce((edited, draft) => edited.slice(0, draft.start) + draft.text + edited.slice(draft.end), text);
}

/** The stack as the same command would plan it once these edits are made. No file is written. */
export function editedRoot({ stack, head, diff }: Workbench, drafts: readonly Draft[]): Root {
  const edited = new Map(
    [...groupBy(drafts, ({ file }) => file)].map(([file, own]) => [
      file,
      sourceFile(file.path, splice(file.text, own)),
    ]),
  );
  const { revision } = head;
  const side = new Side({
    ...revision,
    file(path) {
      const file = revision.file(path);
      return file && (edited.get(file) ?? file);
    },
  });

  // The tracer finds a variable's file by its planned value, so the planned values must be updated to match the edit.
  const tfvars = [...edited.keys()].map(({ path }) => path).filter((path) => TFVARS.test(path));
  const variables = Object.entries(stack.variables).map(([name, planned]): [string, Value] => {
    const [old, fresh] = [head, side].map((each) => sourcesOf(name, each, stack.directory, tfvars));
    const used = old?.findIndex((source) => !source.isMissing && fit(source, planned) >= Fit.Possible) ?? -1;
    const changed = fresh?.find(
      (source, index) => index <= used && !isDeepStrictEqual(plainValue(source), plainValue(old?.[index] ?? missing)),
    );
    const source = changed?.isMissing ? fresh?.find(({ isMissing }) => !isMissing) : changed;
    return [name, source ? plainValue(source) : planned];
  });
  return rootsOf({ ...stack, variables: Object.fromEntries(variables) }, side, undefined, diff).head;
}

/** What can set a root variable, the strongest first. */
function sourcesOf(name: string, side: Side, directory: string, tfvars: string[]): Traced[] {
  const folder = resolvePath('.', directory);
  const unit = side.unit(folder);
  const declaration = side.declarations(unit?.folder ?? folder).block('variable', name);
  return [
    ...tfvars.map((path) => member(side.tfvars(path), name)),
    member(unit?.inputs ?? missing, name),
    defaultOf(declaration, { revision: side.revision, directory: folder, resolve: () => unknown }),
  ];
}
