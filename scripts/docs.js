// Rewrites the pages that are generated from src/. usage: npm run docs
import { writeFileSync } from 'node:fs';
import { stalePages } from './docs/pages.js';

for (const { name, path, text } of await stalePages()) {
  writeFileSync(path, text);
  console.log(`Rewrote ${name}`);
}
