import { createReadStream, createWriteStream, mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { withFileBytes } from '../plan/bytes.js';
import { isBinaryPlan, type PlanInFile, readPlans } from '../plan/read.js';
import { realBinary } from '../terraform/binary.js';
import { showPlanJson } from '../terraform/show.js';

export const STANDARD_INPUT = '-';

/** Reads the plans in a file, a pipe or standard input. */
export async function loadPlans(file: string, rootModule: string, terraformCommand: string): Promise<PlanInFile[]> {
  if (file === STANDARD_INPUT || !statSync(file).isFile()) {
    return withTemporaryFile(async (copy) => {
      await pipeline(file === STANDARD_INPUT ? process.stdin : createReadStream(file), createWriteStream(copy));
      return loadPlans(copy, rootModule, terraformCommand);
    });
  }
  if (!withFileBytes(file, isBinaryPlan)) return withFileBytes(file, readPlans);
  return withTemporaryFile(async (json) => {
    await showPlanJson(realBinary(terraformCommand), rootModule, file, json);
    return withFileBytes(json, readPlans);
  });
}

/** A plan holds secrets: only we can open the folder, and it never outlives the reading. */
async function withTemporaryFile<Result>(use: (path: string) => Promise<Result>): Promise<Result> {
  const folder = mkdtempSync(join(process.env.RUNNER_TEMP ?? tmpdir(), 'emr-guard-'));
  try {
    return await use(join(folder, 'plan'));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
