import { cpus } from 'node:os';
import { writePackage } from '../build/write-package';
import { benchBattles } from './battles';
import { runBundled } from './bundled';
import { benchCores } from './cores';
import { benchDefinitions } from './definitions';
import { benchGuest } from './guest';
import { benchOpponents } from './opponents';
import { benchPlaytest } from './playtest';
import { benchReopening } from './reopening';
import { benchScale, benchTables } from './scale';
import { benchScreens } from './screens';
import { benchShowing } from './showing';
import { benchStartUp } from './start-up';
import { benchStory } from './story';
import { benchTurns } from './turns';
import { benchWorkshop } from './workshop';

const PARTS: Record<string, () => unknown> = {
  odds: () => runBundled('odds', 'benchOdds'),
  'battle-odds': () => runBundled('battle-odds', 'benchBattleOdds'),
  opponents: benchOpponents,
  turns: benchTurns,
  battles: benchBattles,
  showing: benchShowing,
  'start-up': benchStartUp,
  reopening: benchReopening,
  guest: benchGuest,
  scale: benchScale,
  tables: benchTables,
  definitions: benchDefinitions,
  screens: benchScreens,
  workshop: benchWorkshop,
  cores: benchCores,
  playtest: benchPlaytest,
  story: benchStory,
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
