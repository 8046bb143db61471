import { messageOf } from '../src/kernel/mistake';
import { ALL_KINDS } from '../src/play/kinds';
import { storySetup, sugarCubeVersion } from '../src/sugarcube/globals/runtime';
import { install } from '../src/sugarcube/install';
import { affect } from './affect';
import { agree } from './agree';
import { createfighter } from './createfighter';
import { definition } from './definition';
import { endfight } from './endfight';
import { fight } from './fight';
import { fighter } from './fighter';
import { fightercard } from './fightercard';
import { interrupt } from './interrupt';
import { prematch } from './prematch';
import { settingvote } from './settingvote';
import { skillcheck } from './skillcheck';
import { tournament } from './tournament';

const OLDEST_MINOR = 30;

// A story's scripts are joined into one, so a throw here would stop the author's own code.
try {
  const version = sugarCubeVersion();
  if (version?.major !== 2 || version.minor < OLDEST_MINOR) {
    alert(`Haymaker needs SugarCube 2.${OLDEST_MINOR} or later. Choose a newer story format for this story.`);
  } else if (storySetup().haymaker) {
    console.warn('Haymaker is in this story twice. The first copy is used: delete the one you do not want.');
  } else {
    const definitions = Object.fromEntries(ALL_KINDS.map((kind) => [kind, definition(kind)]));
    const fights = { fight, tournament, affect, endfight, skillcheck, fightercard };
    install({ ...definitions, fighter, interrupt, ...fights, createfighter, prematch, settingvote, agree });
  }
} catch (error) {
  console.error(`Haymaker could not start: ${messageOf(error)}`);
}
