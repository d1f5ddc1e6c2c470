import { cpus, loadavg, totalmem } from 'node:os';
import { removeScratch } from '../__tests__/support/processes.js';
import { ROWS } from './rows.js';

/* Prints the table of docs/performance.md. Arguments pick the rows whose names contain one of them. */

const wanted = process.argv.slice(2);
const rows = Object.entries(ROWS).filter(([name]) => wanted.length === 0 || wanted.some((part) => name.includes(part)));
if (rows.length === 0) throw new Error(`No row has such a name. The rows are:\n${Object.keys(ROWS).join('\n')}`);
const printRow = (cells) => console.log(`| ${cells.join(' | ')} |`);

// The plans take more than a gigabyte, which an interrupted run must not leave behind.
process.on('exit', removeScratch);
process.on('SIGINT', () => process.exit(130));

const machine = `${cpus().length} × ${cpus()[0].model}, ${(totalmem() / 1e9).toFixed(0)} GB`;
console.log(`Node ${process.version}, ${process.platform}, ${machine}, load ${loadavg()[0].toFixed(1)}\n`);
const header = ['Work', 'emr-guard', 'Compared with', 'Result', 'Target', 'Met'];
printRow(header);
printRow(header.map(() => '---'));
for (const [name, row] of rows) {
  const { ours = '', other = '', result = '', target = '', met } = await row();
  printRow([name, ours, other, result, target, target && (met ? 'yes' : '**no**')]);
}
