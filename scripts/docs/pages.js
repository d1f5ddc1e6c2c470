import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { toJsonSchema } from '@valibot/to-json-schema';
import { format, resolveConfig } from 'prettier';
import * as v from 'valibot';
import { NEWEST_RELEASES } from '../../src/provider/releases.js';
import { reportSchema } from '../../src/report/model.js';
import { operationSchema } from '../../src/report/operation.js';
import { RULES } from '../../src/rules/catalogue.js';
import { actionFile, inputsPage } from './inputs.js';
import { knownBugsPage, withUpstreamLinks } from './known-bugs.js';
import { code, FIRST_TABLE, replacePassage, table } from './markdown.js';
import { resourcesPage } from './resources.js';

const pathOf = (name) => fileURLToPath(new URL(`../../${name}`, import.meta.url));
const read = (name) => readFileSync(pathOf(name), 'utf8');

/** Each generator takes a file's text and returns it with the generated parts renewed. A file may have several. */
const GENERATORS = [
  ['action.yml', actionFile],
  ['docs/inputs.md', () => inputsPage(read('action.yml'))],
  ['docs/launches.md', withNewestReleases],
  ['docs/report.schema.json', jsonSchema],
  ['docs/resources.md', resourcesPage],
  ['docs/rules/README.md', withRuleTable],
  ['docs/rules/known-bug.md', knownBugsPage],
  ...RULES.map((rule) => [`docs/rules/${rule.id}.md`, (page) => withUpstreamLinks(withHeading(page, rule), rule.id)]),
];

/** The files that differ from what src/ gives, each with the text that it should have. */
export async function stalePages() {
  const pages = new Map();
  for (const [name, generate] of GENERATORS) {
    try {
      pages.set(name, generate(pages.get(name) ?? read(name)));
    } catch (cause) {
      throw new Error(`Cannot generate ${name}: ${cause.message}`, { cause });
    }
  }
  const stale = [];
  for (const [name, page] of pages) {
    const path = pathOf(name);
    const text = await format(page, { ...(await resolveConfig(path)), filepath: path });
    if (text !== read(name)) stale.push({ name, path, text });
  }
  return stale;
}

function withNewestReleases(page) {
  const { standard, spark } = NEWEST_RELEASES;
  return replacePassage(page, /emr-[\d.]+ or emr-spark-\d+\.\d+/g, `emr-${standard} or emr-spark-${spark}`);
}

function withRuleTable(page) {
  const rows = RULES.map(({ id, severity, summary }) => [`[${id}](${id}.md)`, severity, summary]);
  return replacePassage(page, FIRST_TABLE, table(['Rule', 'Severity', 'Reports'], rows));
}

function withHeading(page, { id, severity, summary }) {
  return replacePassage(page, /^[^]*?\nSeverity:.*/, `# ${id}\n\n${summary}.\n\nSeverity: ${code(severity)}`);
}

function jsonSchema() {
  const schema = toJsonSchema(v.object({ ...reportSchema.entries, teardown: v.optional(operationSchema) }));
  return JSON.stringify({ $schema: schema.$schema, title: 'emr-guard report', ...schema });
}
