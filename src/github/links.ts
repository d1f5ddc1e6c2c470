import type { Links } from '../render/finding-markdown.js';

/** Permalinks into the repository at a commit, and links to the docs of the release that is running. */
export function linksFor(commit: string | null, env = process.env): Links {
  const { GITHUB_SERVER_URL: server = 'https://github.com', GITHUB_REPOSITORY: repository } = env;
  const { GITHUB_ACTION_REPOSITORY: action, GITHUB_ACTION_REF: release } = env;
  const urlOf = (path: string) => path.toWellFormed().split('/').map(encodeURIComponent).join('/');
  return {
    // A deleted line is in no file of that commit, and a browser would follow `..` out of the repository.
    source: ({ file, line, side }) =>
      commit && repository && side === 'RIGHT' && !file.split('/').includes('..')
        ? `${server}/${repository}/blob/${commit}/${urlOf(file)}#L${line}`
        : undefined,
    // Inside a composite action, these can name that action.
    docs:
      action?.endsWith('/emr-guard') && release
        ? `https://github.com/${action}/blob/${urlOf(release)}/docs`
        : undefined,
  };
}
