import { readdirSync, statSync } from 'node:fs';

const CONFIGURATION_FILE = /\.(?:tf|tofu)(?:\.json)?$|^terragrunt\.hcl(?:\.json)?$/;

/** Whether Terraform, OpenTofu or Terragrunt can run there. */
export function holdsConfiguration(folder: string): boolean {
  const isFolder = statSync(folder, { throwIfNoEntry: false })?.isDirectory() ?? false;
  return isFolder && readdirSync(folder).some((name) => CONFIGURATION_FILE.test(name));
}
