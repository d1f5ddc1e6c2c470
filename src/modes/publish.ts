import { readFileSync, statSync } from 'node:fs';
import { InputError, messageOf } from '../errors.js';
import type { PublishOptions } from '../options/analysis.js';
import type { Report, Stack } from '../report/model.js';
import { LARGEST_REPORT_BYTES, parseReport } from '../report/stored.js';
import { matchFiles, pathWithin } from '../stacks/files.js';

/**
 * Merges the reports of other jobs. One that is broken, or is not for one of `commits`, becomes a stack with an
 * error, and hides no other.
 */
export async function mergeReports(
  { patterns, expectedStacks = 0 }: PublishOptions,
  commits: readonly string[],
): Promise<Pick<Report, 'stacks' | 'missingStacks'>> {
  const { files, unmatched } = await matchFiles(patterns, process.cwd());
  const refused = unmatched.map((pattern) =>
    refusal(
      pattern,
      'No report matches. Check that the analyze jobs uploaded theirs, and that this job downloads them.',
    ),
  );
  const reported = files.flatMap((file) => {
    try {
      return readReport(file, commits).stacks;
    } catch (error) {
      refused.push(refusal(pathWithin(process.cwd(), file) ?? file, messageOf(error)));
      return [];
    }
  });
  // By name, so that a report uploaded twice cannot stand in for a job that crashed.
  const missingStacks = expectedStacks - new Set(reported.map(({ name }) => name)).size;
  return { stacks: [...refused, ...reported], ...(missingStacks > 0 && { missingStacks }) };
}

function readReport(file: string, commits: readonly string[]): Report {
  if (statSync(file).size > LARGEST_REPORT_BYTES) {
    throw new InputError(`It is larger than ${LARGEST_REPORT_BYTES / 1024 ** 2} MB. Split its stacks over more jobs.`);
  }
  const report = parseReport(readFileSync(file));
  if (commits.length > 0 && !commits.includes(report.commit ?? '')) {
    throw new InputError("It is the report of another commit. Download only this run's reports, or run its job again.");
  }
  return report;
}

function refusal(name: string, error: string): Stack {
  return { name, providerVersion: null, error, findings: [] };
}
