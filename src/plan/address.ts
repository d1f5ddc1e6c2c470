/** A double-quoted string with backslash escapes, for use inside larger patterns. */
export const QUOTED = String.raw`"[^"\\]*(?:\\.[^"\\]*)*"`;

const INSTANCE_KEY = new RegExp(String.raw`\[(?:\d+|${QUOTED})\]`, 'g');
const STEP = new RegExp(String.raw`([^.[]+)\.([^.[]+)(?:\[(\d+|${QUOTED})\]|\.(\d+)$)?`, 'g');
const NAME = new RegExp(String.raw`[^.[]+(?:${INSTANCE_KEY.source})*`, 'g');
const MODULE_PREFIX = new RegExp(String.raw`^(?:module\.[^.[]+(?:${INSTANCE_KEY.source})?\.)*`);

/** A reference's names, each with its key: `module.a["x.y"].id` has `module`, `a["x.y"]` and `id`. */
export function namesInReference(reference: string): string[] {
  return reference.match(NAME) ?? [];
}

/** A module call, whose type is `module`, or a resource. */
export interface AddressStep {
  text: string;
  type: string;
  name: string;
  /** The instance key, unquoted. */
  key: string | undefined;
}

/** Terraform 0.11 writes an index after a dot: `aws_emr_cluster.b.0`. */
export function parseAddress(address: string): AddressStep[] {
  return [...address.matchAll(STEP)].map(([text, type = '', name = '', key, legacyIndex]) => ({
    text,
    type,
    name,
    key: key?.replace(/^"|"$|\\(.)/g, '$1') ?? legacyIndex,
  }));
}

/** `module.a["x.y"].aws_emr_cluster.b[0]` is configured as `module.a.aws_emr_cluster.b`. */
export function withoutKeys(address: string): string {
  return address.replace(INSTANCE_KEY, '');
}

/** The address without its resource: `module.a["x.y"].`, or nothing in the root module. */
export function modulePrefix(address: string): string {
  return MODULE_PREFIX.exec(address)?.[0] ?? '';
}

export function addressOf(steps: AddressStep[]): string {
  return steps.map(({ text }) => text).join('.');
}
