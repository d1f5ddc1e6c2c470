import { weaklyMemoised } from '../../base/memo.js';
import { type Expression, operandsOf } from '../hcl/syntax.js';

/** What an expression reads from outside itself. */
export interface References {
  /** Each name, with the member that follows it: `var.all`, `each.key`. */
  names: { root: string; expression: Expression }[];
  readsFiles: boolean;
}

export const FILE_FUNCTION = /^(?:file\w*|templatefile|sops_decrypt_file|read_tfvars_file)$/;

export const referencesOf = weaklyMemoised(search);

/** The references of several expressions, but for those to names that a loop around them binds. */
export function referencesIn(expressions: (Expression | undefined)[], bound: (string | undefined)[] = []): References {
  const all = expressions.flatMap((expression) => (expression ? referencesOf(expression) : []));
  return {
    names: all.flatMap(({ names }) => names).filter(({ root }) => !bound.includes(root)),
    readsFiles: all.some(({ readsFiles }) => readsFiles),
  };
}

function search(expression: Expression): References {
  switch (expression.kind) {
    case 'name':
      return { names: [{ root: expression.name, expression }], readsFiles: false };
    case 'member': {
      const { of, key } = expression;
      if (of.kind !== 'name' || key.kind !== 'literal') return referencesIn([of, key]);
      return { names: [{ root: of.name, expression }], readsFiles: false };
    }
    case 'unread':
      return { ...referencesIn(expression.reads), readsFiles: /file\w*\(/.test(expression.text) };
    case 'call': {
      const { names, readsFiles } = referencesIn(expression.args);
      return { names, readsFiles: readsFiles || FILE_FUNCTION.test(expression.name) };
    }
    case 'for': {
      const { collection, key, value, condition, keyName, valueName } = expression;
      const [outer, inner] = [referencesOf(collection), referencesIn([key, value, condition], [keyName, valueName])];
      return { names: [...outer.names, ...inner.names], readsFiles: outer.readsFiles || inner.readsFiles };
    }
    default:
      return referencesIn(operandsOf(expression));
  }
}
