// Draws a comment as a PNG with Chromium, in the manner of GitHub. With no arguments it redraws the README's.
// usage: npm run picture [-- MARKDOWN-FILE PNG-FILE HEIGHT]
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import MarkdownIt from 'markdown-it';
import { startFakeGitHub } from '../__tests__/support/fake-github.js';
import { removeScratch, ROOT, runAction, scratch } from '../__tests__/support/processes.js';

const STYLE = `
  body { margin: 0; padding: 8px; background: #fff; color: #1f2328; font: 14px/1.5 'Liberation Sans', sans-serif }
  main { padding: 0 16px; border: 1px solid #d1d9e0; border-radius: 6px }
  h3 { font-size: 1.25em }
  a { color: #0969da }
  hr { height: 3px; border: 0; background: #d1d9e0 }
  code { padding: .2em .4em; border-radius: 6px; background: #eff1f3; font-size: 85%; font-family: 'Liberation Mono', monospace }
  pre { padding: 16px; border-radius: 6px; background: #f6f8fa }
  pre code { padding: 0; background: none }
  .added { color: #116329; background: #dafbe1 }
  .removed { color: #82071e; background: #ffebe9 }
  table { border-collapse: collapse }
  th, td { padding: 6px 13px; border: 1px solid #d1d9e0 }`;

/** The comment on a pull request that upgrades examples/real-replacement, with its first fold open. */
async function exampleComment() {
  const read = (name) => readFileSync(join(ROOT, 'examples/real-replacement', name), 'utf8');
  const head = { 'main.tf': read('main.tf'), 'users.tf': read('users.tf') };
  const base = { ...head, 'main.tf': head['main.tf'].replace('emr-7.12.0', 'emr-6.15.0') };
  const github = await startFakeGitHub({ base, head });
  const cwd = scratch({ ...head, 'plan.json': read('plan.json') });
  await runAction({ 'plan-file': 'plan.json', 'provider-version': '3.71.0' }, { cwd, env: github.env() });
  await github.close();
  return github.comments[0].body.replace('<details>', '<details open>');
}

function highlight(text, language) {
  if (language !== 'diff') return '';
  const coloured = (line, sign) => `<span class="${sign === '+' ? 'added' : 'removed'}">${line}</span>`;
  return markdown.utils.escapeHtml(text).replaceAll(/^([+-]).*/gm, coloured);
}

const [source, picture = 'docs/comment.png', height = '520'] = process.argv.slice(2);
const markdown = new MarkdownIt({ html: true, highlight });
const html = markdown.render(source ? readFileSync(source, 'utf8') : await exampleComment());
const folder = scratch({
  'page.html': `<!doctype html><meta charset="utf-8"><style>${STYLE}</style><main>${html}</main>`,
});
const flags = [
  ...[
    '--headless',
    '--disable-gpu',
    '--disable-quic',
    '--no-first-run',
    '--hide-scrollbars',
    `--user-data-dir=${folder}/profile`,
  ],
  ...['--disable-background-networking', '--disable-component-update', '--disable-sync'],
  ...[`--window-size=860,${height}`, '--force-device-scale-factor=1.5', `--screenshot=${resolve(picture)}`],
  ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
];
execFileSync('chromium', [...flags, pathToFileURL(join(folder, 'page.html')).href], { stdio: 'ignore' });
removeScratch();
