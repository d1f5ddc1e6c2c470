import { QUOTED } from '../address.js';
import { isEmpty, OPAQUE, UNKNOWN, type Value } from '../value.js';

/** One line inside a resource, in the text of Terraform 0.12 and later. */
export interface Line {
  /** `+`, `-`, `~`, or nothing for what is unchanged. */
  mark: string;
  /** Without the mark, a final comma and Terraform's comments. */
  text: string;
  column: number;
  forces: boolean;
  reformatted: boolean;
}

const REMARK = / # (forces replacement|whitespace changes(?: force replacement)?)/g;
const ARROW = new RegExp(String.raw`^(${QUOTED}|[^"]*?) -> (.*)$`);

export function parseLine(raw: string): Line {
  const [lead = '', mark = ''] = /^\s*(?:([-+~]) +)?/.exec(raw) ?? [];
  // Whatever follows the last quote is outside every string.
  const tailStart = Math.max(lead.length, raw.lastIndexOf('"') + 1);
  const tail = raw.slice(tailStart);
  const remarks = tail.match(REMARK)?.join() ?? '';
  return {
    mark,
    text: raw.slice(lead.length, tailStart) + tail.replace(REMARK, '').trimEnd().replace(/,$/, ''),
    column: lead.length,
    forces: remarks.includes('replacement'),
    reformatted: remarks.includes('whitespace'),
  };
}

export function splitArrow(text: string): [string, string | undefined] {
  const [, before = text, after] = ARROW.exec(text) ?? [];
  return [before, after];
}

export function parseScalar(text: string): Value {
  if (text === '(known after apply)') return UNKNOWN;
  const inlineJson = /^jsonencode\((.+)\)$/.exec(text)?.[1];
  try {
    const value = JSON.parse(inlineJson ?? text) as Value;
    // Terraform spreads a container over lines unless it is empty.
    return inlineJson ?? (typeof value === 'object' && !isEmpty(value) ? OPAQUE : value);
  } catch {
    return OPAQUE;
  }
}
