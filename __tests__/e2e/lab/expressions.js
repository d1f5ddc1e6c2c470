import fc from 'fast-check';

/* Random Terraform expressions. Most are well typed, and some are errors of the kinds that modules catch with `try()`. */

export const VARIABLES = `
variable "yes" { default = true }
variable "no" { default = false }
variable "env" { default = "prod" }
variable "nothing" { default = null }
variable "loose" { default = { size = 128, type = "gp3", on = true, names = ["b", "a"], none = null } }
${Object.entries({
  size: ['number', '"64"'],
  label: ['string', '7.10'],
  no_text: ['string', 'null'],
  no_number: ['number', 'null'],
  no_list: ['list(string)', 'null'],
  names: ['list(string)', '["b", 10, true, "b", ""]'],
  empty: ['list(string)', '[]'],
  sizes: ['set(number)', '[10, "9", 10]'],
  tags: ['map(string)', '{ a = 1, size = "x" }'],
  no_tags: ['map(string)', '{}'],
  limits: ['map(number)', '{ a = "1", b = 2 }'],
  mixed: ['map(any)', '{ a = 1, b = "x" }'],
  disks: [
    'list(object({ size = optional(number, 32), type = optional(string) }))',
    '[{ type = "gp2" }, { size = "8" }]',
  ],
})
  .map(([name, [type, value]]) => `variable "${name}" {\n  type = ${type}\n  default = ${value}\n}`)
  .join('\n')}
`;

/** In a form, each of these stands for an expression of that type. */
const HOLE = /<(number|string|bool|list|map|any)>/;
const words = (text) => text.trim().split(/\s*(?:\n| ¦ )\s*/);
const choosing = (type) =>
  words(`
    <bool> ? <T> : <T> ¦ (<bool> ? <T> : <T>) ¦ <bool> ? <T> : <bool> ? <T> : <T> ¦ (<bool> ? <T> : null) ¦ "\${<T>}"
    try(<T>, <T>) ¦ try(var.loose.absent, <T>) ¦ [<T>, <any>][0] ¦ { a = <T>, b = <any> }["a"] ¦ one([<T>])
    lookup({ a = <T> }, <string>, <T>) ¦ jsondecode(jsonencode(<T>))
  `).map((form) => form.replaceAll('<T>', `<${type}>`));

/** `md5()` and `pow()` stand for the functions that we do not evaluate. */
const LEAVES = {
  number: words(
    '0 ¦ 1 ¦ 2 ¦ 3 ¦ -4 ¦ 1.5 ¦ 0.1 ¦ var.size ¦ var.loose.size ¦ var.disks[1].size ¦ var.no_number ¦ pow(2, 3)',
  ),
  string: words(
    '"" ¦ "a" ¦ "b" ¦ "1" ¦ "true" ¦ " a/B-c/ " ¦ "size" ¦ "<é>\\n" ¦ var.env ¦ var.label ¦ var.no_text ¦ md5("a")',
  ),
  bool: words('true ¦ false ¦ var.yes ¦ var.no ¦ var.loose.on ¦ md5("a") == "b"'),
  list: words(
    '[] ¦ ["a"] ¦ [2, "1"] ¦ var.names ¦ var.empty ¦ var.sizes ¦ var.no_list ¦ var.loose.names ¦ var.disks[*].size ¦ reverse([1, 2])',
  ),
  map: words(
    '{} ¦ { a = 1 } ¦ var.tags ¦ var.no_tags ¦ var.limits ¦ var.mixed ¦ var.disks[0] ¦ var.nothing ¦ zipmap(reverse(["a"]), [1])',
  ),
};

const FORMS = {
  number: words(`
    <number> + <number> ¦ <number> - <number> ¦ <number> * <number> ¦ <number> / 2 ¦ <number> % 3 ¦ -<number> ¦ (<number>)
    length(<list>) ¦ length(<map>) ¦ length(<string>) ¦ tonumber(<string>) ¦ min(<number>, <number>) ¦ max(<list>...)
    floor(<number>) ¦ ceil(<number>) ¦ coalesce(<number>, <number>) ¦ lookup(<map>, <string>, <number>)
  `),
  string: words(`
    "x\${<any>}" ¦ " \${~<string>} \${<number>~} ." ¦ "%{ if <bool> }a %{~ else ~} \${<number>}%{ endif }"
    "%{ for k, v in <list> }\${k}=\${v},%{ endfor }" ¦ tostring(<any>) ¦ jsonencode(<any>) ¦ join(<string>, <list>)
    lower(<string>) ¦ upper(<string>) ¦ trimspace(<string>) ¦ chomp(<string>) ¦ trimprefix(<string>, <string>)
    trimsuffix(<string>, <string>) ¦ replace(<string>, <string>, <string>) ¦ substr(<string>, <number>, <number>)
    basename(<string>) ¦ dirname(<string>) ¦ format("%s-%02d-%v", <string>, <number>, <any>) ¦ coalesce(<string>, <any>)
    element(<list>, <number>) ¦ (<list>)[<number>] ¦ (<map>)[<string>] ¦ (<map>).a ¦ one(<list>)
    lookup(<map>, <string>, <string>) ¦ (<bool> ? <number> : <string>) ¦ (<bool> ? <bool> : <string>)
  `),
  bool: words(`
    <any> == <any> ¦ <string> != <string> ¦ <number> == <number> ¦ (<any>) != null ¦ <number> < <number> ¦ <number> >= <number>
    <bool> && <bool> ¦ <bool> || <bool> ¦ !<bool> ¦ (<bool>) ¦ can(<any>) ¦ tobool(<string>) ¦ contains(<list>, <any>)
    startswith(<string>, <string>) ¦ endswith(<string>, <string>) ¦ strcontains(<string>, <string>)
    anytrue([<bool>, <bool>]) ¦ alltrue([<bool>, <any>])
  `),
  list: words(`
    [<string>, <string>] ¦ [<number>, <string>] ¦ [<number>] ¦ concat(<list>, <list>) ¦ flatten([<list>, <any>]) ¦ tolist(<list>)
    toset(<list>) ¦ sort(<list>) ¦ distinct(<list>) ¦ compact(<list>) ¦ setunion(<list>, <list>) ¦ coalescelist(<list>, <list>)
    keys(<map>) ¦ values(<map>) ¦ slice(<list>, 0, <number>) ¦ split(<string>, <string>) ¦ range(<number>) ¦ (<any>)[*]
    [<map>][*].a ¦ [for k, v in <list> : k] ¦ [for v in <list> : "\${v}\${<string>}" if v != <string>] ¦ [for v in <map> : v if <bool>]
  `),
  map: words(`
    { a = <string>, size = <number> } ¦ { a = <number> } ¦ { (<string>) = <string>, b = <bool> } ¦ merge(<map>, <map>) ¦ tomap(<map>)
    zipmap(<list>, <list>) ¦ { for v in <list> : v => <number> } ¦ { for k, v in <map> : k => v if <bool> }
    { for k, v in <list> : <string> => k... }
  `),
};

const TYPES = Object.keys(FORMS);

function expressionOf(type, depth) {
  if (type === 'any') return fc.constantFrom(...TYPES).chain((each) => expressionOf(each, depth));
  if (depth === 0) return fc.constantFrom(...LEAVES[type]);
  return fc.constantFrom(...FORMS[type], ...FORMS[type], ...choosing(type)).chain((form) => {
    const hole = (inner) => fc.nat(depth - 1).chain((less) => expressionOf(inner, less));
    const parts = form.split(HOLE).map((part, index) => (index % 2 === 0 ? fc.constant(part) : hole(part)));
    return fc.tuple(...parts).map((texts) => texts.join(''));
  });
}

export function randomExpressions(seed, count) {
  const expression = fc.integer({ min: 1, max: 3 }).chain((depth) => expressionOf('any', depth));
  return [...new Set(fc.sample(fc.noBias(expression), { seed, numRuns: count }))];
}
