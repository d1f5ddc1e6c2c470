import { triedAdvice } from '../../__tests__/support/known-bugs.js';
import { listOf } from '../../src/base/prose.js';
import { KNOWN_BUGS } from '../../src/rules/known-bug.js';
import { bugMessage, fixOf } from '../../src/rules/known-bugs/wording.js';
import { replacePassage } from './markdown.js';

const ADVICE = { edit: 'the edit', ignore: '`ignore_changes`' };

export function knownBugsPage(page) {
  const trials = triedAdvice();
  const bugs = Object.entries(KNOWN_BUGS).filter(([, { ownRule }]) => !ownRule);
  const sections = bugs.map(([id, bug]) => {
    const tried = Object.keys(ADVICE).filter((kind) => trials.some((each) => each.id === id && each.advice === kind));
    return section(id, bug, tried);
  });
  return replacePassage(page, /^## [^]*/m, sections.join(''));
}

/** For the page of a bug that has a rule of its own. */
export function withUpstreamLinks(page, ruleId) {
  const { links = [] } = KNOWN_BUGS[ruleId] ?? {};
  return links.length > 0 ? replacePassage(page, /^Upstream: .*/m, `Upstream: ${links.map(linkTo).join(', ')}.`) : page;
}

function section(id, bug, tried) {
  const resource = { type: bug.resources[0], address: 'ADDRESS' };
  const fix = [
    ...fixOf(bug, resource),
    bug.remedies?.includes('ignore') && '`ignore_changes` avoids the difference.',
    tried.length > 0 && `Tried: ${listOf(tried.map((kind) => ADVICE[kind]))}.`,
    bug.links.map(linkTo).join(', '),
  ];
  return `## ${id}\n\n${bugMessage(bug, resource)}\n\n**Fix:** ${fix.filter(Boolean).join(' ')}\n\n`;
}

function linkTo(target) {
  if (typeof target !== 'number') return `<${target}>`;
  return `[#${target}](https://github.com/hashicorp/terraform-provider-aws/issues/${target})`;
}
