import { readFileSync } from 'node:fs';
import { unzipSync } from 'fflate';

/** The wanted files in a binary plan, which is a zip archive. An encrypted or remote plan shows none. */
export function filesInPlan(planFile: string, isWanted: (name: string) => boolean): Buffer[] {
  const bytes = readFileSync(planFile);
  if (bytes.toString('latin1', 0, 2) !== 'PK') return [];
  return Object.values(unzipSync(bytes, { filter: ({ name }) => isWanted(name) })).map((entry) => Buffer.from(entry));
}

export function textsInPlan(planFile: string, isWanted: (name: string) => boolean): string[] {
  return filesInPlan(planFile, isWanted).map(String);
}
