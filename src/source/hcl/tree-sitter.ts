import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type * as TreeSitter from 'web-tree-sitter';
import { onDemand } from '../loads.js';

/** ncc breaks web-tree-sitter, so the build copies its files to vendor/. Unbundled, they come from node_modules. */
function vendored(packageName: string, name: string): string {
  const here = dirname(fileURLToPath(import.meta.url));
  const bundled = [here, 'vendor', name].join('/');
  return existsSync(bundled) ? bundled : join(...[here, '../../../node_modules', packageName, name]);
}

export const hclParser = onDemand(async () => {
  const url = pathToFileURL(vendored('web-tree-sitter', 'web-tree-sitter.js')).href;
  const { Language, Parser } = (await import(/* webpackIgnore: true */ url)) as typeof TreeSitter;
  await Parser.init();
  const grammar = readFileSync(vendored('@tree-sitter-grammars/tree-sitter-hcl', 'tree-sitter-hcl.wasm'));
  return new Parser().setLanguage(await Language.load(grammar));
});
