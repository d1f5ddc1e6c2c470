import { existsSync, readdirSync, statSync } from 'node:fs';

const CONFIGURATION_FILE = /\.(?:tf|tofu)(?:\.json)?$|^terragrunt\.hcl(?:\.json)?$/;

/** Whether Terraform, OpenTofu or Terragrunt can run there. */
export function holdsConfiguration(folder: string): boolean {
  const isFolder = existsSync(folder) && statSync(folder).isDirectory();
  return isFolder && readdirSync(folder).some((name) => CONFIGURATION_FILE.test(name));
}
