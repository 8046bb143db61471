import { InvalidArgumentError, type Command } from 'commander';
import { withBuildOptions } from '../build/command';
import { develop, type DevOptions } from './develop';

function readPort(typed: string): number {
  if (/^\d+$/.test(typed) && Number(typed) <= 65535) return Number(typed);
  throw new InvalidArgumentError('It needs a whole number up to 65535, or 0 for any free port.');
}

export function register(program: Command, alsoWatch: string[] = []): void {
  withBuildOptions(program.command('dev'))
    .description('build a story, and reload it in the browser each time you save')
    .option('--port <number>', 'the port to serve on, at 127.0.0.1', readPort)
    .option('--no-open', 'do not open a browser')
    .action(async (paths: string[], options: DevOptions) => void (await develop(paths, { ...options, alsoWatch })));
}
