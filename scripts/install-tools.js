// Installs the programs that tests and CI run, from conda-forge, each into .tools/NAME.
// usage: npm run tools [-- NAME[@VERSION]...]
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, linkSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const TOOLS_FOLDER = fileURLToPath(new URL('../.tools', import.meta.url));

const TOOLS = {
  act: { version: '0.2.87' },
  actionlint: { version: '1.7.12' },
  awscli: { version: '2.36.47', program: 'aws', alongside: ['jq'] },
  moto: { version: '5.1.22', program: 'moto_server', alongside: ['flask', 'flask-cors'] },
  nodejs: { version: '24', program: 'node' },
  opentofu: { version: '1.11.5', program: 'tofu', standalone: true },
  terraform: { version: '1.15.5', standalone: true },
  'terraform-provider-aws': { version: '6.46.0', standalone: true },
  terragrunt: { version: '1.0.6', standalone: true },
};

const OLD_VERSIONS = [
  'terraform@0.11.14',
  'terraform@0.12.31',
  'terraform@0.13.7',
  'terraform-provider-aws@2.30.0',
  'terraform-provider-aws@3.69.0',
];

export const DEFAULT_PROVIDER = TOOLS['terraform-provider-aws'].version;

function resolveTool(wanted) {
  const [name, version] = wanted.split('@');
  if (!Object.hasOwn(TOOLS, name) || !/^[\d.]*$/.test(version ?? '')) {
    throw new Error(`There is no tool ${wanted}. Give NAME or NAME@VERSION, of: ${Object.keys(TOOLS).join(', ')}.`);
  }
  const tool = { name, program: name, alongside: [], ...TOOLS[name] };
  const isDefault = !version || version === tool.version;
  return {
    ...tool,
    version: version || tool.version,
    prefix: join(TOOLS_FOLDER, isDefault ? name : `${name}-${version}`),
  };
}

/** Installs NAME or NAME@VERSION unless it is there already, and returns the path of its program. */
export function tool(wanted) {
  return install(wanted, ({ prefix, standalone }, packages) =>
    micromamba(prefix, [...(standalone ? ['--no-deps'] : []), ...packages]),
  );
}

/** Installs NAME@VERSION from a file that came from elsewhere, unless it is there already. */
export function adoptProgram(wanted, file) {
  install(wanted, ({ prefix }) => cpSync(file, join(prefix, 'bin', basename(file)), { dereference: true }));
}

function install(wanted, fill) {
  const resolved = resolveTool(wanted);
  const { name, version, program, alongside, prefix } = resolved;
  const packages = [`${name}=${version}`, ...alongside];
  // Written last, so that an interrupted install starts again.
  const receipt = join(prefix, 'installed.txt');
  if (!existsSync(receipt) || readFileSync(receipt, 'utf8') !== packages.join(' ')) {
    console.error(`Installing ${name} ${version}`);
    rmSync(prefix, { recursive: true, force: true });
    fill(resolved, packages);
    writeFileSync(receipt, packages.join(' '));
  }
  return join(prefix, 'bin', program);
}

function micromamba(prefix, packages) {
  const args = ['create', '--yes', '--quiet', '--prefix', prefix, '--override-channels', '--channel', 'conda-forge'];
  try {
    execFileSync('micromamba', [...args, ...packages], { stdio: ['ignore', 'ignore', 'inherit'] });
  } catch (cause) {
    const problem =
      cause.code === 'ENOENT' ? 'is not on the PATH. Install it first' : `failed on ${packages.join(' ')}`;
    throw new Error(`micromamba ${problem}.`, { cause });
  }
}

/** Installs an AWS provider, and returns a folder for `init -plugin-dir` that suits every Terraform and OpenTofu. */
export function providerMirror(version) {
  const wanted = `terraform-provider-aws@${version}`;
  tool(wanted);
  const { prefix } = resolveTool(wanted);
  const mirror = join(prefix, 'mirror');
  const files = readdirSync(prefix, { recursive: true });
  const binary = files.find((file) => basename(file).startsWith('terraform-provider-aws_v'));
  const platform = `${process.platform}_${process.arch === 'x64' ? 'amd64' : process.arch}`;
  const layouts = ['terraform.io', 'opentofu.org'].map(
    (host) => `registry.${host}/hashicorp/aws/${version}/${platform}`,
  );
  // Terraform before 0.13 looks in the folder itself.
  for (const layout of ['.', ...layouts]) {
    const link = join(mirror, layout, basename(binary));
    mkdirSync(join(mirror, layout), { recursive: true });
    if (!existsSync(link)) linkSync(join(prefix, binary), link);
  }
  return mirror;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const named = process.argv.slice(2);
  try {
    for (const wanted of named.length > 0 ? named : [...Object.keys(TOOLS), ...OLD_VERSIONS]) {
      const { name, version } = resolveTool(wanted);
      console.log(name === 'terraform-provider-aws' ? providerMirror(version) : tool(wanted));
    }
  } catch (error) {
    console.error(error.message);
    process.exitCode = 1;
  }
}
