import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';

const WRAPPER_FOLDERS: Record<string, string> = { terraform: 'TERRAFORM_CLI_PATH', tofu: 'TOFU_CLI_PATH' };

/**
 * The program that `terraform-cmd` names. setup-terraform and setup-opentofu put a wrapper on the PATH that copies
 * all output, secrets included, into step outputs and forwards no signal, so we call the binary behind it.
 */
export function realBinary(command: string, env: NodeJS.ProcessEnv = process.env): string {
  const [, given, tool = ''] = /^(.*[\\/])?(.*?)(?:\.exe)?$/s.exec(command) ?? [];
  const folder = given ?? env[WRAPPER_FOLDERS[tool] ?? ''];
  if (folder && Object.hasOwn(WRAPPER_FOLDERS, tool)) {
    const wrapped = join(folder, `${tool}-bin${process.platform === 'win32' ? '.exe' : ''}`);
    if (existsSync(wrapped)) return resolve(wrapped);
  }
  // A relative path must keep its meaning when the process starts in another folder.
  return given ? resolve(command) : command;
}
