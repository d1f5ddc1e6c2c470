import { posix } from 'node:path';
import { memoised, once, recentlyMemoised } from '../../base/memo.js';
import type { EditedLines } from '../edited-lines.js';
import { type Block, generatedType, type Token } from '../hcl/syntax.js';
import { resolvePath, type Revision } from '../revision.js';
import { moduleUnread } from '../unread.js';
import { itemsOf, member } from '../values/collections.js';
import { evaluateArgument, evaluateAttribute, evaluateBody, fileAt, type Scope } from '../values/evaluate.js';
import { filesNamedIn } from '../values/files.js';
import {
  computed,
  either,
  known,
  lazy,
  maybeFrom,
  namespace,
  selectedBy,
  textOf,
  type Traced,
  truthOf,
  unknown,
} from '../values/traced.js';
import { type Declarations, holdsModule } from './declarations.js';
import { Instances } from './instances.js';
import { variableValue } from './variables.js';

const CALL_META_ARGUMENTS = ['source', 'version', 'count', 'for_each', 'providers', 'depends_on', 'lifecycle'];
const MAX_NESTING = 32;

/** What all modules of one stack share, on one side of the diff. */
interface Project {
  revision: Revision;
  edited: EditedLines;
  /** The root module's folder. */
  directory: string;
  workspace: string | undefined;
  /** The value of a name that no file declares. Terragrunt may generate a file that does. */
  undeclared: Traced;
  declarations: (folder: string) => Declarations;
  installed: (directory: string) => ReadonlyMap<string, string>;
}

/** An instance of a `module` block, or a Terragrunt unit. */
export interface Call {
  name?: string | undefined;
  header: Token;
  args: () => Traced;
  /** Its `source` and `version`. */
  release: Traced[];
  /** Whether its code is outside the repository. */
  isRemote: boolean;
  /** Undefined when its code is not at hand. */
  module: Module | undefined;
}

/** One instance of a module: what the names in its expressions stand for. */
export class Module {
  readonly scope: Scope;
  readonly declarations: Declarations;
  private readonly names = memoised((name: string) => this.resolve(name));
  private readonly instancesOf = memoised((block: Block) => new Instances(block, this.scope));
  private readonly calls = memoised((of: Instances) =>
    recentlyMemoised((key: string | undefined) => this.enter(of, key)),
  );

  constructor(
    private readonly project: Project,
    readonly folder: string,
    private readonly passed: (variable: string) => Traced,
    /** The names of the calls that lead here from the root module. */
    private readonly route: readonly string[] = [],
  ) {
    this.declarations = project.declarations(folder);
    this.scope = { revision: project.revision, directory: project.directory, resolve: this.names };
  }

  instances(type: 'resource' | 'data' | 'module', ...labels: string[]): Instances | undefined {
    const block = this.declarations.block(type, ...labels);
    return block && this.instancesOf(block);
  }

  call(instances: Instances, key: string | undefined): Call {
    return this.calls(instances)(key);
  }

  private resolve(name: string): Traced {
    switch (name) {
      case 'var':
        return members((id) => variableValue(this.declarations.block('variable', id), this.passed(id), this.scope));
      case 'local':
        return members((id) => {
          const local = this.declarations.local(id);
          return local ? evaluateAttribute(local, this.scope) : this.project.undeclared;
        });
      case 'module':
        return members((id) => {
          const instances = this.instances('module', id);
          return (
            instances?.reference((key) => outputsOf(this.call(instances, key), this.project.edited)) ??
            this.project.undeclared
          );
        });
      case 'data':
        return members((type) => members((id) => this.resource('data', type, id)));
      case 'path':
        return members((id) => {
          if (id !== 'module') return id === 'root' ? known('.') : unknown;
          return known(posix.relative(`/${this.project.directory}`, `/${this.folder}`) || '.');
        });
      case 'terraform':
      case 'tofu':
        return members(() => (this.project.workspace === undefined ? unknown : known(this.project.workspace)));
      default:
        return members((id) => this.resource('resource', name, id));
    }
  }

  private resource(mode: 'resource' | 'data', type: string, name: string): Traced {
    const instances = this.instances(mode, type, name);
    if (!instances) return this.project.undeclared;
    return instances.reference((key) => {
      const body = instances.bodyOf(key);
      // A data source's result depends on its arguments, and on the files that they name.
      const result = lazy(() => {
        const content = type.startsWith('local_') ? [fileAt(member(body, 'filename'), this.scope)] : [];
        const args = withoutMetaArguments(body);
        const files = { ...unknown, mayRead: once(() => filesNamedIn(args, this.scope)) };
        return computed([computed([args, files, ...content])]);
      });
      // A resource's `id` and `arn` outlive most edits.
      const exported = (attribute: string) =>
        mode === 'data' ? result() : /^(?:id|arn)$/.test(attribute) ? unknown : { ...unknown, mayRead: () => [body] };
      function lookup(attribute: string): Traced {
        const written = member(body, attribute);
        // The provider adds attributes to a nested block.
        if (instances?.block.body.blocks.some((block) => generatedType(block) === attribute))
          return computed([written]);
        return written.value === null ? exported(attribute) : written;
      }
      return namespace(lookup, () => [body]);
    });
  }

  private enter(instances: Instances, key: string | undefined): Call {
    const { block } = instances;
    const body = instances.bodyOf(key);
    const source = textOf(member(body, 'source')) ?? '';
    const route = [...this.route, ...block.labels];
    const isRemote = !/^\.\.?(?:\/|$)/.test(source);
    const { directory, installed } = this.project;
    const folder = isRemote ? installed(directory).get(route.join('.')) : resolvePath(this.folder, source);
    const isReadable =
      folder !== undefined && route.length <= MAX_NESTING && holdsModule(this.project.revision, folder);
    return {
      name: block.labels[0],
      header: block.token,
      args: once(() => withoutMetaArguments(body)),
      release: [member(body, 'version'), member(body, 'source')],
      isRemote,
      module: isReadable ? new Module(this.project, folder, (name) => member(body, name), route) : undefined,
    };
  }

  output(name: string): Traced | undefined {
    const body = this.declarations.block('output', name)?.body;
    if (body?.unread) return evaluateBody(body, this.scope);
    const [value, sensitive] = ['value', 'sensitive'].map((key) => evaluateArgument(body, key, this.scope));
    return value && sensitive && truthOf(sensitive) ? { ...value, isSensitive: true } : value;
  }
}

function outputsOf({ name: call, module, args, release, isRemote }: Call, edited: EditedLines): Traced {
  const unread = module ? undefined : moduleUnread(call);
  const anyInput = () => maybeFrom([args(), ...release], unread);
  const outputs = members((name) => {
    const output = module?.output(name);
    // Only the new code of an upgraded module is installed, so its old outputs cannot be worked out.
    if (output)
      return isRemote && edited.reaching(release) ? computed([output, ...release]) : selectedBy(output, ...release);
    // Without the module's code, the likely cause is the argument of that name, or one that shows in the planned value.
    const namesake = member(args(), name);
    if (!namesake.isMissing) return computed([namesake, anyInput()]);
    const texts = itemsOf(args());
    return computed([either([unknown, ...(texts ?? []).filter((arg) => typeof arg.value === 'string')]), anyInput()]);
  });
  return {
    ...outputs,
    mayRead: once(
      () => module?.declarations.labelsOf('output').map(([name = '']) => member(outputs, name)) ?? [anyInput()],
    ),
  };
}

function members(compute: (name: string) => Traced): Traced {
  const cached = memoised((name: string) => lazy(() => compute(name)));
  return namespace((name) => cached(name)());
}

function withoutMetaArguments(body: Traced): Traced {
  const { value } = body;
  return value instanceof Map
    ? known(new Map([...value].filter(([name]) => !CALL_META_ARGUMENTS.includes(name))))
    : body;
}
