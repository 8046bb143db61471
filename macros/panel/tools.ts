import { checkPassages, readArguments, readCall } from '../arguments';
import { defineFighter, defineManeuver, fighterIds, maneuvers } from '../definitions';
import { checkFight, type FightCall } from '../fight';
import { libraryFor, vocabularyFor } from '../flavor/story-flavor';
import { catalog } from '../registry';
import { hopefulAnswer } from '../rehearse';
import { macroTables } from '../tables';
import { checkTournament } from '../tournament';
import { lintFlavor } from './lint';

/** What `haymaker check` calls inside a running story. Not for authors. */
export const tools = {
  catalog,
  checkPassages,
  defineFighter,
  defineManeuver,
  fighterIds,
  libraryFor,
  lintFlavor,
  macroTables,
  maneuvers,
  readArguments,
  readFight: (raw: string): FightCall => checkFight(readCall('fight', raw), hopefulAnswer),
  readTournament: (raw: string): FightCall => checkTournament(readCall('tournament', raw), hopefulAnswer),
  vocabularyFor,
};
