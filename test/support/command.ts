import { execFile, type ExecFileOptions } from 'node:child_process';
import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import { inRoot } from '../../build/paths';

export interface Ran {
  status: number;
  stdout: string;
  stderr: string;
}

/** Runs a program to its end. `env` is added to ours. */
export function run(program: string, args: string[], options: ExecFileOptions = {}): Promise<Ran> {
  const env = { ...process.env, ...options.env };
  return new Promise((resolve, reject) => {
    execFile(program, args, { ...options, env, encoding: 'utf8' }, (error, stdout, stderr) => {
      const status = error ? error.code : 0;
      if (typeof status === 'number') resolve({ status, stdout, stderr });
      else reject(error);
    });
  });
}

const tsx = pathToFileURL(createRequire(import.meta.url).resolve('tsx')).href;

/** Runs the `haymaker` command from source. */
export const haymaker = (args: string[], options?: ExecFileOptions) =>
  run(process.execPath, ['--import', tsx, inRoot('src', 'cli', 'main.ts'), ...args], options);
