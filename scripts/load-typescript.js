// Lets a script import from src/ with no build: node --import ./scripts/load-typescript.js SCRIPT
import { existsSync, readFileSync } from 'node:fs';
import { createRequire, register } from 'node:module';
import { isMainThread } from 'node:worker_threads';

// Node loads this file a second time, on the thread that runs the two hooks.
if (isMainThread) register(import.meta.url);

export function resolve(specifier, context, next) {
  const source = /^\..*\.js$/.test(specifier) && new URL(specifier.replace(/js$/, 'ts'), context.parentURL);
  return next(source && existsSync(source) ? source.href : specifier, context);
}

export function load(url, context, next) {
  if (!url.endsWith('.ts')) return next(url, context);
  const { transpile } = createRequire(import.meta.url)('typescript');
  const source = transpile(readFileSync(new URL(url), 'utf8'), { module: 'ESNext', target: 'ES2023' });
  return { format: 'module', source, shortCircuit: true };
}
