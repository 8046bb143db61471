import { cpus } from 'node:os';
import { writePackage } from '../build/write-package';
import { benchOdds } from './odds';
import { benchOpponents } from './opponents';
import { benchScale } from './scale';
import { benchTurns } from './turns';

const PARTS: Record<string, () => unknown> = {
  odds: benchOdds,
  opponents: benchOpponents,
  turns: benchTurns,
  scale: benchScale,
};

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
const unknown = wanted.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Name any of: ${Object.keys(PARTS).join(', ')}.`);
  process.exit(2);
}

await writePackage();
console.log(`Node ${process.versions.node}, ${cpus().length} cores of ${cpus()[0].model}`);
for (const name of wanted) await PARTS[name]();
