import { posix } from 'node:path';
import { memoised } from '../../base/memo.js';
import { blockIn, type Body, type Token } from '../hcl/syntax.js';
import { bodyAt, foldersAround, resolvePath, type Revision } from '../revision.js';
import { member, merge } from '../values/collections.js';
import { evaluateBody, type Scope } from '../values/evaluate.js';
import { anyFile, changedFile } from '../values/files.js';
import type { Builtin } from '../values/functions.js';
import {
  computed,
  known,
  lazy,
  type Lazy,
  tupleOf,
  maybeFrom,
  missing,
  namespace,
  selectedBy,
  textOf,
  type Traced,
  unknown,
} from '../values/traced.js';

export const UNIT_FILE = 'terragrunt.hcl';

export interface Unit {
  header: Token;
  inputs: Traced;
  source: Traced;
  /** Its `generate` blocks. */
  generated: Lazy;
  /** The folder of its Terraform code. Undefined for a remote source. */
  folder: string | undefined;
}

export function readUnit(revision: Revision, directory: string): Unit | undefined {
  const path = resolvePath(directory, UNIT_FILE);
  const file = revision.file(path);
  if (!file) return undefined;
  const configuration = new Configurations(revision, directory).at(path);
  const [inputs, source] = [member(configuration, 'inputs'), member(configuration, 'source')];
  const location = source.isMissing ? '.' : (textOf(source) ?? '');
  const folder = /^[./]/.test(location) ? resolvePath(directory, location) : undefined;
  const own = [source, inputs].flatMap(({ trail }) => trail).find((token) => token.file === file);
  return {
    header: own ?? { kind: 'block', file, line: 1, text: '' },
    inputs: folder === undefined ? withOtherFiles(inputs, revision, directory) : inputs,
    source,
    folder,
    generated: () => member(configuration, 'generate'),
  };
}

/** A remote module also gets the unit's own Terraform files, and any tfvars file that `extra_arguments` names. */
function withOtherFiles(inputs: Traced, { diff }: Revision, directory: string): Traced {
  const around = foldersAround(directory);
  const isPassed = (path: string) =>
    path.includes('.tfvars')
      ? around.includes(posix.dirname(path))
      : path.endsWith('.tf') && posix.dirname(path) === directory;
  const changed = diff?.files.find(({ path }) => isPassed(path));
  return changed ? merge([inputs, changedFile(changed.path)]) : inputs;
}

interface Include {
  label: string | undefined;
  strategy: () => string | undefined;
  configuration: Lazy;
}

/** What `include.NAME` stands for. An `include` block with no label is `include` itself. */
function exposedBy(includes: Include[]): Traced {
  return namespace((name) => {
    const include = includes.find(({ label }) => label === name || label === undefined);
    if (!include) return unknown;
    return include.label ? include.configuration() : member(include.configuration(), name);
  });
}

/** The outputs of another unit are unknown, and depend on which unit that is. */
function dependenciesIn({ blocks }: Body, scope: Scope): Traced {
  return namespace((name) => {
    const block = blocks.find(({ type, labels }) => type === 'dependency' && labels[0] === name);
    return block ? computed([member(evaluateBody(block.body, scope), 'config_path')]) : unknown;
  });
}

function mergedWithIncludes(own: Traced, includes: Include[]): Record<'inputs' | 'source' | 'generate', Lazy> {
  const merged = () => includes.filter(({ strategy }) => strategy() !== 'no_merge');
  const inherited = (name: string) => merged().map(({ configuration }) => member(configuration(), name));
  const over = (child: Traced, { strategy, configuration }: Include) =>
    merge([member(configuration(), 'inputs'), child], { deep: strategy() === 'deep' });
  const ownSource = () => member(member(member(own, 'terraform'), 0), 'source');
  return {
    inputs: lazy(() => merged().reduceRight(over, member(own, 'inputs'))),
    source: lazy(() => [...inherited('source'), ownSource()].findLast(({ value }) => value !== null) ?? missing),
    generate: lazy(() => tupleOf([member(own, 'generate'), ...inherited('generate')])),
  };
}

/** The Terragrunt files that one unit reads, each as an object of its `locals`, `inputs`, `source` and `generate`. */
class Configurations {
  private readonly cached = memoised((path: string) => lazy(() => this.read(path)));

  constructor(
    private readonly revision: Revision,
    private readonly unit: string,
  ) {}

  at(path: string): Traced {
    return this.cached(path)();
  }

  private read(path: string): Traced {
    const body = bodyAt(this.revision, path);
    if (!body) return missing;
    const names = new Map<string, Lazy>();
    const scope: Scope = {
      revision: this.revision,
      directory: posix.dirname(path),
      functions: this.functions(posix.dirname(path)),
      // Such as `values` and `feature`, which other Terragrunt files give.
      resolve: (name) => names.get(name)?.() ?? maybeFrom([anyFile(this.revision, '', '.hcl')]),
    };
    const own = evaluateBody(body, scope);
    const locals = lazy(() => member(member(own, 'locals'), 0));
    const includes = body.blocks
      .filter(({ type }) => type === 'include')
      .map(({ labels: [label], body: settings }): Include => {
        const setting = (name: string) => member(evaluateBody(settings, scope), name);
        const strategy = () => textOf(setting('merge_strategy'));
        return { label, strategy, configuration: lazy(() => this.load(setting('path'))) };
      });
    const [exposed, dependencies] = [exposedBy(includes), dependenciesIn(body, scope)];
    names
      .set('local', locals)
      .set('include', () => exposed)
      .set('dependency', () => dependencies);
    return known(new Map(Object.entries({ locals, ...mergedWithIncludes(own, includes) })));
  }

  private load(path: Traced, folder = this.unit): Traced {
    const text = textOf(path);
    if (text !== undefined) return selectedBy(this.at(resolvePath(folder, text)), path);
    return selectedBy(path.isMissing ? missing : anyFile(this.revision, '', '.hcl'), path);
  }

  private functions(folder: string): Map<string, Builtin> {
    const absolute = (path: string) => known(posix.join('/', path));
    const relative = (from: string, to: string) => known(posix.relative(`/${from}`, `/${to}`) || '.');
    const parent = () => (folder === this.unit ? this.includedFolder() : folder);
    return new Map<string, Builtin>([
      ['get_terragrunt_dir', () => absolute(this.unit)],
      ['get_original_terragrunt_dir', () => absolute(this.unit)],
      ['get_parent_terragrunt_dir', () => absolute(parent())],
      ['get_repo_root', () => absolute('.')],
      ['get_path_to_repo_root', () => relative(this.unit, '.')],
      ['get_path_from_repo_root', () => relative('.', this.unit)],
      ['path_relative_to_include', () => relative(parent(), this.unit)],
      ['path_relative_from_include', () => relative(this.unit, parent())],
      ['find_in_parent_folders', (name = known(UNIT_FILE), fallback = missing) => this.findAbove(name) ?? fallback],
      [
        'read_terragrunt_config',
        (path = unknown, fallback = missing) => {
          const configuration = this.load(path, folder);
          return configuration.isMissing ? fallback : configuration;
        },
      ],
    ]);
  }

  /** The folder of the file that the unit includes first. */
  private includedFolder(): string {
    return posix.dirname(textOf(this.firstInclude()) ?? resolvePath(this.unit, UNIT_FILE));
  }

  private readonly firstInclude = lazy(() => {
    const include = blockIn(bodyAt(this.revision, resolvePath(this.unit, UNIT_FILE)), 'include');
    const scope = { revision: this.revision, directory: this.unit, functions: this.functions(this.unit) };
    const path = include && textOf(member(evaluateBody(include.body, { ...scope, resolve: () => unknown }), 'path'));
    return path ? known(resolvePath(this.unit, path)) : unknown;
  });

  private findAbove(name: Traced): Traced | undefined {
    const text = textOf(name);
    if (text === undefined) return unknown;
    for (const folder of foldersAround(this.unit).slice(1)) {
      const path = resolvePath(folder, text);
      if (this.revision.file(path) ?? this.revision.list(path).length > 0) return selectedBy(known(`/${path}`), name);
    }
    return undefined;
  }
}
