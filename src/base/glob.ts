/** Not a file glob: brackets, quotes and slashes are ordinary parts of an address or a name, so only `*` and `?` are special. */
export function globPattern(glob: string): RegExp {
  const literal = glob.replace(/[$()+.[\\\]^{|}]/g, '\\$&');
  return new RegExp(`^${literal.replaceAll('?', '.').replace(/\*+/g, '.*')}$`, 'su');
}
