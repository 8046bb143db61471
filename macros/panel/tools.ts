import { readArguments } from '../arguments';
import { defineFighter, defineManeuver, fighterIds, maneuvers } from '../definitions';
import { readFight } from '../fight';
import { checkPassages } from '../fight/exits';
import { libraryFor, vocabularyFor } from '../flavor/story-flavor';
import { catalog } from '../registry';
import { macroTables } from '../tables';
import { readTournament } from '../tournament';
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
  readFight,
  readTournament,
  vocabularyFor,
};
