import { Command } from 'commander';
import { description, version } from '../../package.json';
import { register as build } from './build';
import { register as check } from './check';
import { reportingFailure } from './cli-error';
import { register as dev } from './dev/command';
import { register as init } from './init';
import { register as odds } from './odds/command';
import { register as playtest } from './playtest/command';
import { runLimited } from './run-limited';
import { register as strings } from './strings';

const program = new Command('haymaker')
  .description(description)
  .version(version)
  .showHelpAfterError('Add --help to see what it takes.')
  // Commander has printed its message. Its own status for a wrong call would be 1.
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2));

for (const register of [init, build, dev]) register(program);
for (const register of [check, strings, odds]) register(program, runLimited);
playtest(program);

await reportingFailure(() => program.parseAsync());
