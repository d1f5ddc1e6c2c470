import { memoised, once } from '../base/memo.js';
import type { Location } from '../report/model.js';
import type { ChangedFile } from './model.js';
import { Patch } from './patch.js';

/** The kinds of file that Terraform loads, and that configurations usually read with `file()`. */
const INPUT = /\.(?:tf|tofu|tfvars|hcl|json|ya?ml|tftpl|te?m?pl|template|j2|conf|properties|xml|csv)$/;
const TOOLING = /(?:^|\/)(?:\.(?:github|circleci|vscode)\/|package(?:-lock)?\.json$|\.[^/]*\.(?:ya?ml|json)$)/;
const PROSE = /\.(?:md|rst|adoc|png|jpe?g|gif|svg)$/;
/** Like prose, these give no value to `-var` or a `TF_VAR_`. */
const CODE = /\.(?:tf|tofu|terraform\.lock\.hcl)$/;
const GIVEN_VARIABLE = /(?:TF_VAR_|-var[= ]+["']?)([\w-]+)/g;

/** Whether Terraform may read a file. With `file()`, that is nearly any. */
export function mayBeInput(path: string): boolean {
  return !PROSE.test(path) && !TOOLING.test(path);
}

/** The changes of a pull request. As on GitHub, a renamed file goes by its new path on both sides. */
export class Diff {
  readonly touchesTerraform: boolean;
  /** Whether it may change how Terraform is called, as a workflow or a script does. */
  readonly touchesCommands: boolean;
  private readonly byPath: Map<string, ChangedFile>;

  /** Undefined for a file that did not change, or whose patch was withheld. */
  readonly patch = memoised((path: string) => {
    const text = this.file(path)?.patch;
    return text === undefined ? undefined : Patch.parse(text);
  });

  /** The variables that its edited lines give with `-var` or a `TF_VAR_`. */
  readonly givenVariables = once(() => {
    const patches = this.files.filter(({ path }) => mayHoldCommand(path)).map(({ patch = '' }) => patch);
    const lines = patches.flatMap((patch) => patch.match(/^[-+].*/gm) ?? []);
    return new Set(lines.flatMap((line) => [...line.matchAll(GIVEN_VARIABLE)].map(([, name]) => name)));
  });

  /** Whether it may change any value at all. */
  readonly mayReachTerraform = once(
    () =>
      this.files.some(({ path, previousPath = path }) => mayBeInput(path) || mayBeInput(previousPath)) ||
      this.givenVariables().size > 0,
  );

  constructor(readonly files: readonly ChangedFile[]) {
    this.byPath = new Map(files.map((file) => [file.path, file]));
    this.touchesTerraform = files.some(({ path }) => INPUT.test(path) && !TOOLING.test(path));
    this.touchesCommands = files.some(({ path }) => mayHoldCommand(path));
  }

  file(path: string): ChangedFile | undefined {
    return this.byPath.get(path);
  }

  /** Whether the line is inside a hunk. GitHub refuses a whole review for one comment that is not. */
  isCommentable({ file, side, line }: Location): boolean {
    return this.patch(file)?.isCommentable(side, line) ?? false;
  }

  /** The text of a line that the patch shows on the right side, without its line ending. */
  lineAt({ file, side, line }: Location): string | undefined {
    return side === 'RIGHT' ? this.patch(file)?.headLine(line) : undefined;
  }
}

function mayHoldCommand(path: string): boolean {
  return !PROSE.test(path) && !CODE.test(path);
}
