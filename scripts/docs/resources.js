import { TABLES } from '../../src/provider/tables.js';
import { code, FIRST_TABLE, replacePassage, table } from './markdown.js';

export function resourcesPage(page) {
  const rows = TABLES.map(({ type, replaced, deleted }) => {
    const lost = deleted ? `Replaced: ${replaced.lost}. Deleted: ${deleted.lost}.` : `${replaced.lost}.`;
    return [`[${type}](#${type})`, replaced.severity, (deleted ?? replaced).severity, lost];
  });
  const withTable = replacePassage(page, FIRST_TABLE, table(['Resource', 'Replaced', 'Deleted', 'What is lost'], rows));
  return replacePassage(withTable, /^### aws_[^]*/m, TABLES.map(section).join(''));
}

function section(resource) {
  const updates = resource.edit === 'updates';
  const editedAs = (edit) => outermostWhere((row) => row.edit === edit, resource);
  const rows = argumentsOf(resource);
  const where = (holds) => rows.filter(holds).map(({ name }) => code(name));
  const onOldProviders = rows
    .filter(({ replacesIn }) => replacesIn)
    .map(({ name, replacesIn }) => `${code(name)} (${replacesIn.replace('<', 'before ')})`);
  const bullets = [
    updates ? ['Replaces', editedAs('replaces')] : ['Updates in place', editedAs('updates')],
    ['Replaces on old providers', onOldProviders],
    ['Not applied', editedAs('not-applied')],
    ['Not planned', editedAs('not-planned')],
    ['Computed', where(({ computed }) => computed)],
    ['Never read back', where(({ unread }) => unread === 'never')],
    ['Not read on import', where(({ unread }) => unread === 'on-import')],
  ].flatMap(([title, names]) => (names.length > 0 ? `- **${title}:** ${names.join(', ')}` : []));
  const rest = `Any ${bullets.length > 0 ? 'other ' : ''}edit ${updates ? 'is an update in place' : 'replaces it'}.`;
  return `### ${resource.type}\n\n${bullets.join('\n')}\n\n${rest}\n\n`;
}

/** The arguments of a block that a user can write today, under their dotted names. */
function writableIn({ name: outer, members = {} }) {
  return Object.entries(members)
    .filter(([, { removedIn, edit }]) => !removedIn && edit !== 'read-only')
    .map(([name, row]) => ({ ...row, name: outer ? `${outer}.${name}` : name }));
}

function argumentsOf(block) {
  return writableIn(block).flatMap((row) => (row.name === 'tags_all' ? [] : [row, ...argumentsOf(row)]));
}

/** Names a block in place of its members where all of them pass the test. */
function outermostWhere(holds, block) {
  const holdsThroughout = (row) => holds(row) && Object.values(row.members ?? {}).every(holdsThroughout);
  return writableIn(block).flatMap((row) => (holdsThroughout(row) ? code(row.name) : outermostWhere(holds, row)));
}
