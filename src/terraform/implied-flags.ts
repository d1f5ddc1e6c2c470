/* The flags that Terraform adds from the environment. */

function impliedArguments(command = 'plan'): string {
  return ` ${process.env.TF_CLI_ARGS ?? ''} ${process.env[`TF_CLI_ARGS_${command}`] ?? ''}`;
}

/** Whether they keep resources out of every plan. Only Terraform from 1.8 on says so in the plan. */
export function plansAreNarrowed(): boolean {
  return /\s["']?--?(?:target|exclude)\b/.test(impliedArguments());
}

/** Whether `TF_CLI_ARGS_destroy` is set. It has no effect, since we never run `destroy`. */
export function hasDestroyArguments(): boolean {
  return Boolean(process.env.TF_CLI_ARGS_destroy?.trim());
}

/** The values of one flag. Terraform splits the arguments as a shell would. */
export function impliedValuesOf(flag: string, command: string): string[] {
  const words = impliedArguments(command).match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? [];
  const unquoted = words.map((word) => word.replace(/"([^"]*)"|'([^']*)'/g, '$1$2').replace(/^--/, '-'));
  return unquoted.flatMap((word, index) => {
    if (word === `-${flag}`) return unquoted[index + 1] ?? [];
    return word.startsWith(`-${flag}=`) ? word.slice(flag.length + 2) : [];
  });
}
