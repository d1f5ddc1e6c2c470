// Builds dist/ with ncc. Jest runs the default export first, so no test meets a bundle that is older than the source.
import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { chmodSync, cpSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { globSync } from 'tinyglobby';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const NCC = 'node_modules/@vercel/ncc/dist/ncc/cli.js';
const ENTRIES = { 'src/action/main.ts': 'dist', 'src/cli/main.ts': 'dist/cli' };
const INPUTS = ['src/**', 'package.json', 'package-lock.json', 'tsconfig.json', 'scripts/bundle.js'];
const STAMP = join(ROOT, 'dist/inputs.sha256');

// ncc corrupts web-tree-sitter, so these are copied as they are and loaded at run time.
const VENDORED = {
  'web-tree-sitter.js': 'web-tree-sitter/web-tree-sitter.js',
  'web-tree-sitter.wasm': 'web-tree-sitter/web-tree-sitter.wasm',
  'web-tree-sitter.LICENSE': 'web-tree-sitter/LICENSE',
  'tree-sitter-hcl.wasm': '@tree-sitter-grammars/tree-sitter-hcl/tree-sitter-hcl.wasm',
  'tree-sitter-hcl.LICENSE': '@tree-sitter-grammars/tree-sitter-hcl/LICENSE',
};

export default async function bundleIfStale() {
  if (!existsSync(STAMP) || readFileSync(STAMP, 'utf8') !== hashOfInputs()) await bundle();
}

async function bundle() {
  const stamp = hashOfInputs();
  // Chunk names change between builds, so none of an earlier build may stay.
  rmSync(join(ROOT, 'dist'), { recursive: true, force: true });
  await Promise.all(Object.entries(ENTRIES).map(([entry, folder]) => build(entry, folder)));
  chmodSync(join(ROOT, 'dist/cli/index.js'), 0o755);
  writeFileSync(STAMP, stamp);
}

async function build(entry, folder) {
  const flags = ['--no-cache', '--transpile-only', '--quiet', '--license', 'licenses.txt'];
  await promisify(execFile)(process.execPath, [NCC, 'build', entry, '--out', folder, ...flags], { cwd: ROOT });
  for (const [name, source] of Object.entries(VENDORED)) {
    cpSync(join(ROOT, 'node_modules', source), join(ROOT, folder, 'vendor', name));
  }
}

function hashOfInputs() {
  const hash = createHash('sha256');
  for (const path of globSync(INPUTS, { cwd: ROOT }).sort()) hash.update(path).update(readFileSync(join(ROOT, path)));
  return `${hash.digest('hex')}\n`;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await bundle();
