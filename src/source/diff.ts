import { memoised } from '../base/memo.js';
import type { Location } from '../report/model.js';
import type { ChangedFile } from './model.js';
import { Patch } from './patch.js';

const TOOLING = /(?:^|\/)(?:\.(?:github|circleci|vscode)\/|package(?:-lock)?\.json$|\.[^/]*\.(?:ya?ml|json)$)/;
/** It is uploaded or hashed, and a plan shows that. It holds no setting of a cluster. */
const JOB_CODE = /\.(?:py|ipynb|scala|java|jar|sql|hql|[jt]s|go)$/;
const PROSE = /\.(?:md|rst|adoc|png|jpe?g|gif|svg)$/;
/** Like prose, these hold no command line. */
const TERRAFORM_CODE = /\.(?:tf|tofu|terraform\.lock\.hcl)$/;

export function isCode(path: string): boolean {
  return /\.(?:tf|tofu|tfvars|hcl)$/.test(path);
}

/** Whether a configuration may read a file with `file()`, which is true of nearly any. */
export function mayBeData(path: string): boolean {
  return !PROSE.test(path) && !TOOLING.test(path) && !isCode(path);
}

/** The changes of a pull request. As on GitHub, a renamed file goes by its new path on both sides. */
export class Diff {
  /** Whether it changes a file that Terraform may take settings from. */
  readonly touchesTerraform: boolean;
  /** Whether it changes more than prose and pictures. */
  readonly mayReachTerraform: boolean;
  /** Whether it leaves every line and every file where it was. */
  readonly onlyAdds: boolean;
  /** The changed files that may call Terraform, as a workflow or a script does. */
  readonly commandFiles: ChangedFile[];
  /** The path of each changed file, and the old path of each renamed one. */
  readonly paths: string[];
  private readonly byPath: Map<string, ChangedFile>;

  /** Undefined for a file that did not change, or whose patch was withheld. */
  readonly patch = memoised((path: string) => {
    const text = this.file(path)?.patch;
    return text === undefined ? undefined : Patch.parse(text);
  });

  constructor(readonly files: readonly ChangedFile[]) {
    this.byPath = new Map(files.map((file) => [file.path, file]));
    this.paths = files.flatMap(({ path, previousPath }) => (previousPath ? [path, previousPath] : path));
    this.touchesTerraform = this.paths.some((path) => isCode(path) || (mayBeData(path) && !JOB_CODE.test(path)));
    this.mayReachTerraform = this.paths.some((path) => !PROSE.test(path));
    this.onlyAdds = files.every(
      ({ status, previousPath, patch = '-' }) => status === 'added' || (!previousPath && !/^-/m.test(patch)),
    );
    this.commandFiles = files.filter(({ path }) => !PROSE.test(path) && !TERRAFORM_CODE.test(path));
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
