import { listAt, textAt } from '../../plan/value.js';
import { resolvePath, type Revision } from '../revision.js';
import { parseJson } from '../values/fit.js';

/** Where `terraform init` put a root module's remote modules, by the names of their calls joined with dots. */
export function installedModules(revision: Revision, directory: string): Map<string, string> {
  const manifest = revision.file(resolvePath(directory, '.terraform/modules/modules.json'));
  const folders = new Map<string, string>();
  for (const entry of listAt(parseJson(manifest?.text ?? null) ?? null, 'Modules')) {
    const [key, folder] = [textAt(entry, 'Key'), textAt(entry, 'Dir')];
    if (key && folder) folders.set(key, resolvePath(directory, folder));
  }
  return folders;
}
