import { spawn } from 'node:child_process';
import { tool } from '../../../scripts/install-tools.js';
import { OFFLINE, removeScratch } from '../../support/processes.js';
import { startFront } from './front.js';
import { Stack } from './stack.js';

const FIRST_ACCOUNT = 123456789012;

/**
 * Simulated AWS for one test file: start it in `beforeAll` and stop it in `afterAll`.
 * Each stack has an account of its own, so tests can be concurrent.
 */
export async function startLab() {
  const moto = spawn(tool('moto'), ['--host', '127.0.0.1', '--port', '0'], {
    env: { PATH: process.env.PATH, ...OFFLINE },
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const motoEnded = new Promise((resolve) => moto.on('close', resolve));
  const motoUrl = await announcedUrl(moto);
  const fronts = [];
  let accounts = 0;

  return {
    /** An initialised stack of these files. Provider 3.69.0 starts fast; a 6.x costs a CPU minute a case. */
    async stack(files, { terraform = 'terraform', provider = '3.69.0', port } = {}) {
      const aws = await startFront(motoUrl, String(FIRST_ACCOUNT + accounts++), port);
      fronts.push(aws);
      const stack = new Stack(aws, { terraform, provider });
      stack.write(files);
      await stack.init();
      return stack;
    },

    async stop() {
      moto.kill();
      await Promise.all([motoEnded, ...fronts.map((front) => front.close())]);
      removeScratch();
    },
  };
}

function announcedUrl(moto) {
  return new Promise((resolve, reject) => {
    let output = '';
    const read = (chunk) => {
      const url = /Running on (http:\/\/127\.0\.0\.1:\d+)\s/.exec((output += chunk))?.[1];
      if (!url) return;
      moto.stderr.off('data', read).resume();
      resolve(url);
    };
    moto.stderr.on('data', read);
    moto.on('error', reject).on('exit', () => reject(new Error(`moto did not start:\n${output}`)));
  });
}
