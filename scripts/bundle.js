import { execFileSync } from 'node:child_process';
import { chmodSync, cpSync, rmSync } from 'node:fs';

const bundles = { 'src/action.ts': 'dist', 'src/cli.ts': 'dist/cli' };

// ncc corrupts web-tree-sitter, so these are copied as they are and loaded at run time.
const vendored = {
  'web-tree-sitter.js': 'web-tree-sitter/web-tree-sitter.js',
  'web-tree-sitter.wasm': 'web-tree-sitter/web-tree-sitter.wasm',
  'web-tree-sitter.LICENSE': 'web-tree-sitter/LICENSE',
  'tree-sitter-hcl.wasm': '@tree-sitter-grammars/tree-sitter-hcl/tree-sitter-hcl.wasm',
  'tree-sitter-hcl.LICENSE': '@tree-sitter-grammars/tree-sitter-hcl/LICENSE',
};

// Chunk names change between builds; none of an earlier build may survive.
rmSync('dist', { recursive: true, force: true });

for (const [entry, folder] of Object.entries(bundles)) {
  const flags = ['--no-cache', '--transpile-only', '--minify', '--quiet', '--license', 'licenses.txt'];
  execFileSync(process.execPath, ['node_modules/@vercel/ncc/dist/ncc/cli.js', 'build', entry, '-o', folder, ...flags], {
    stdio: 'inherit',
  });
  for (const [name, source] of Object.entries(vendored)) cpSync(`node_modules/${source}`, `${folder}/vendor/${name}`);
}
chmodSync('dist/cli/index.js', 0o755);
