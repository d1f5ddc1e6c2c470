/** A double-quoted string with backslash escapes, for use inside larger patterns. */
export const QUOTED = String.raw`"[^"\\]*(?:\\.[^"\\]*)*"`;

const INSTANCE_KEY = new RegExp(String.raw`\[(?:\d+|${QUOTED})\]`, 'g');

/** `module.a["x.y"].aws_emr_cluster.b[0]` is configured as `module.a.aws_emr_cluster.b`. */
export function withoutKeys(address: string): string {
  return address.replace(INSTANCE_KEY, '');
}

/** The address without its resource: `module.a["x.y"].`, or nothing in the root module. */
export function modulePrefix(address: string): string {
  return new RegExp(String.raw`^(?:module\.[^.[]+(?:${INSTANCE_KEY.source})?\.)*`).exec(address)?.[0] ?? '';
}
