import { execFile } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { providerMirror, tool } from '../../../scripts/install-tools.js';
import { OFFLINE, scratch, writeFiles } from '../../support/processes.js';

/** A root module in a scratch folder, with a real Terraform, a real AWS provider and its own simulated account. */
export class Stack {
  constructor(aws, { terraform, provider }) {
    this.aws = aws;
    this.binary = tool(terraform);
    this.mirror = providerMirror(provider);
    this.folder = scratch({ 'provider.tf': providerFile(aws.url, provider, /@0\.1[12]\./.test(terraform)) });
    /** For Terraform, and for the action or the CLI that runs it. */
    this.env = {
      ...OFFLINE,
      PATH: process.env.PATH,
      HOME: scratch(),
      AWS_ENDPOINT_URL: aws.url,
      // Terraform and the provider live for seconds, so collecting garbage less often saves CPU.
      GOGC: '300',
      // A service with no endpoint below must fail, and not reach AWS.
      HTTPS_PROXY: 'http://127.0.0.1:9',
    };
  }

  write(files) {
    writeFiles(this.folder, files);
  }

  /** Resolves to standard output. Rejects on a failure, with standard error in the message. */
  async terraform(...args) {
    const options = { cwd: this.folder, env: this.env, maxBuffer: Infinity };
    return (await promisify(execFile)(this.binary, args, options)).stdout;
  }

  async init() {
    await this.terraform('init', '-no-color', '-input=false', `-plugin-dir=${this.mirror}`);
    // Given hashes, every command reads the provider's whole binary, which can take longer than the command's own work.
    const lock = join(this.folder, '.terraform.lock.hcl');
    if (existsSync(lock)) writeFileSync(lock, readFileSync(lock, 'utf8').replaceAll(/ *hashes = \[[^\]]*\]\n/g, ''));
  }

  apply(...args) {
    return this.terraform('apply', '-no-color', '-input=false', '-auto-approve', ...args);
  }

  /** Saves the plan as `tfplan` in the folder, and resolves to its text. */
  plan(...args) {
    return this.terraform('plan', '-no-color', '-input=false', '-out=tfplan', ...args);
  }

  showJson() {
    return this.terraform('show', '-json', 'tfplan');
  }

  stateText() {
    return readFileSync(join(this.folder, 'terraform.tfstate'), 'utf8');
  }

  /** `type.name` of every managed resource in the default workspace. */
  managedResources() {
    const { resources } = JSON.parse(this.stateText());
    const managed = resources.filter(({ mode, instances }) => mode === 'managed' && instances.length > 0);
    return managed.map(({ type, name }) => `${type}.${name}`);
  }

  /** In the order of their creation. */
  get clusterIds() {
    return [...this.aws.model.clusters.keys()];
  }
}

function providerFile(url, version, pinsInProviderBlock) {
  const requirement = `terraform {
  required_providers {
    aws = {
      source  = "hashicorp/aws"
      version = "${version}"
    }
  }
}

`;
  const pin = `  version                     = "${version}"\n`;
  return `${pinsInProviderBlock ? '' : requirement}provider "aws" {
${pinsInProviderBlock ? pin : ''}  region                      = "us-east-1"
  skip_credentials_validation = true
  skip_metadata_api_check     = true
  skip_requesting_account_id  = true

  endpoints {
${['ec2', 'emr', 'iam', 'sts'].map((service) => `    ${service} = "${url}"`).join('\n')}
  }
}
`;
}
