// `npm run dev`: `haymaker dev`, which run from source also follows changes to the pack.
import { Command } from 'commander';
import { reportingFailure } from '../src/cli/cli-error';
import { register } from '../src/cli/dev/command';
import { inRoot } from './paths';

const program = new Command('npm run');
register(program, [inRoot('macros'), inRoot('src')]);
await reportingFailure(() => program.parseAsync(['dev', ...process.argv.slice(2)], { from: 'user' }));
