import { triedAdvice } from '../../__tests__/support/known-bugs.js';
import { listOf } from '../../src/base/prose.js';
import { KNOWN_BUGS } from '../../src/rules/known-bug.js';
import { severityOf } from '../../src/rules/known-bugs/model.js';
import { bugMessage, fixOf } from '../../src/rules/known-bugs/wording.js';
import { code, replacePassage } from './markdown.js';

const ANY_RESOURCE = { type: '', address: 'ADDRESS' };
const ADVICE = { edit: 'the edit', ignore: '`ignore_changes`' };

export function knownBugsPage(page) {
  const trials = triedAdvice();
  const sections = Object.entries(KNOWN_BUGS).map(([id, bug]) => {
    const tried = Object.keys(ADVICE).filter((kind) => trials.some((each) => each.id === id && each.advice === kind));
    return section(id, bug, tried);
  });
  return replacePassage(page, /^### [^]*?(?=^## )/m, sections.join(''));
}

function section(id, bug, tried) {
  const { ownRule, resources, at = [], outcome, remedies = [], links } = bug;
  const names = at.map((name) => name.replace(/^(master|core)_instance_(group|fleet)\./, ''));
  const fix = [
    fixOf(bug, ANY_RESOURCE).join(' '),
    remedies.includes('ignore') && '`ignore_changes` avoids the difference.',
    tried.length > 0 ? `Tried: ${listOf(tried.map((kind) => ADVICE[kind]))}.` : 'Untried.',
  ];
  const facts = [
    `Resources: ${resources.map(code).join(', ')}`,
    ownRule ? `Rule: [${id}](${id}.md)` : `Arguments: ${[...new Set(names)].map(code).join(', ')}`,
    !ownRule && outcome && `Severity: ${code(severityOf(bug))}`,
    !ownRule && `Fix: ${fix.filter(Boolean).join(' ')}`,
    links.length > 0 && `Links: ${links.map(linkTo).join(', ')}`,
  ];
  const list = facts.flatMap((fact) => (fact ? `- ${fact}` : []));
  return `### ${id}\n\n${bugMessage(bug, ANY_RESOURCE)}\n\n${list.join('\n')}\n\n`;
}

function linkTo(target) {
  if (typeof target !== 'number') return `<${target}>`;
  return `[#${target}](https://github.com/hashicorp/terraform-provider-aws/issues/${target})`;
}
