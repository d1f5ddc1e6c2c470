/** Resolves once a process from `runAction` or `runCli` has printed a match, and rejects if it ends first. */
export function logged({ child }, pattern) {
  return new Promise((resolve, reject) => {
    let output = '';
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (chunk) => pattern.test((output += chunk)) && resolve());
    }
    child.on('close', () => reject(new Error(`The process ended without printing ${pattern}:\n${output}`)));
  });
}
