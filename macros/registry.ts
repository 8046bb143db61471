import { builtInCatalog } from '../src/catalog';
import { sayFrom, type Words } from '../src/core/words';
import { uiWords } from '../src/ui/words';
import { fightWords } from './fight/words';
import { sheetWords } from './sheets/words';
import { tournamentWords } from './tournament/words';

export const catalog = builtInCatalog();

/** The one table of every word that a reader sees. Authors change it as `setup.haymaker.strings`. */
export const words: Words = Object.assign(
  {},
  uiWords,
  fightWords,
  sheetWords,
  tournamentWords,
  ...Object.values(catalog).map((ruleset) => ruleset.words),
);

export const say = sayFrom(words);
