import { closeSync, openSync, readFileSync, readSync, statSync } from 'node:fs';
import type { Bytes } from '../plan/bytes.js';
import { JsonCursor } from '../plan/json/cursor.js';
import { readJsonPlans } from '../plan/json/read.js';
import { readHead, readWholeChange } from '../plan/json/resource.js';
import type { Change, Plan } from '../plan/model.js';
import { unreadable } from '../plan/problems.js';
import type { Value } from '../plan/value.js';

/** The file is opened for each read, so a plan can go back to it and has nothing to close. */
export function fileBytes(path: string): Bytes {
  const read = (target: Buffer, start: number) => {
    const file = openSync(path, 'r');
    try {
      return target.subarray(0, readSync(file, target, 0, target.length, start));
    } finally {
      closeSync(file);
    }
  };
  return { size: statSync(path).size, read };
}

/** Whether a saved plan is only a bookmark of a run on HCP Terraform. */
export function isRemotePlan(planFile: string): boolean {
  return readFileSync(planFile).includes('"remote_plan_format"');
}

/** Reads the file that `show -json` wrote for one plan. */
export function readJsonPlanFile(path: string): Plan {
  const [plan, ...others] = readJsonPlans(fileBytes(path));
  if (!plan) throw unreadable('empty');
  if (others.length > 0) throw unreadable('malformed');
  return plan;
}

/** The entry of every managed resource in that file, changed or not, with all its attributes. */
export function* wholeChangesIn(path: string): Generator<Change> {
  const cursor = cursorAt(path, ['resource_changes']);
  if (!cursor) return;
  for (const span of cursor.elements()) if (readHead(cursor, span).managed) yield readWholeChange(cursor, span);
}

/** The resources and data sources of the state as the plan's refresh left it, in `show -json`'s form. */
export function* refreshedStateIn(path: string): Generator<Value> {
  const cursor = cursorAt(path, ['prior_state', 'values', 'root_module']);
  if (cursor) yield* resourcesOfModule(cursor);
}

function* resourcesOfModule(cursor: JsonCursor): Generator<Value> {
  for (const key of cursor.members()) {
    if (key === 'resources') for (const span of cursor.elements()) yield cursor.parse(span) as Value;
    else if (key !== 'child_modules') cursor.skip();
    else for (const modules = cursor.items(); !modules.next().done;) yield* resourcesOfModule(cursor);
  }
}

/** The `variable` blocks of the root module in that file, by name. */
export function declaredVariablesIn(path: string): Value {
  return (cursorAt(path, ['configuration', 'root_module', 'variables'])?.value() ?? null) as Value;
}

/** That file's variables as a JSON var-file. The values are copied as text, since JavaScript would round a long number. */
export function variableFileOf(path: string, leftOut: string[]): string {
  const cursor = cursorAt(path, ['variables']);
  if (!cursor) return '{}';
  const entries: string[] = [];
  for (const name of cursor.members()) {
    for (const key of cursor.members()) {
      const value = cursor.text(cursor.skip());
      if (key === 'value' && !leftOut.includes(name)) entries.push(`${JSON.stringify(name)}:${value}`);
    }
  }
  return `{${entries.join()}}`;
}

function cursorAt(path: string, keys: string[]): JsonCursor | undefined {
  const cursor = new JsonCursor(fileBytes(path));
  // Terragrunt may print the output of `init` first.
  while (!cursor.atEnd() && !cursor.atObject()) cursor.skipLine();
  const enter = (wanted: string) => {
    for (const key of cursor.members()) {
      if (key === wanted) return true;
      cursor.skip();
    }
    return false;
  };
  return keys.every(enter) ? cursor : undefined;
}
