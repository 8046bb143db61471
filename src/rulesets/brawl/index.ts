import type { Ruleset } from '../../core/ruleset';
import { configure } from './configure';
import { describe, tags } from './describe';
import { options, waitingOn } from './options';
import { aftermath, concede, outcome, tally, warnings } from './outcome';
import { present } from './present';
import { resolve } from './resolve';
import { shrewd } from './shrewd';
import { solvable } from './solvable';
import { hear, questions, start } from './start';
import { fighterOptions, fightOptions } from './tables';
import type { Config, Event, State, View } from './types';
import { view } from './view';
import { ID, words } from './words';

export const brawl: Ruleset<Config, State, View, Event> = {
  id: ID,
  seats: 2,
  mended: ['wounds'],
  fighterOptions,
  fightOptions,
  words,
  tags,
  tactics: { shrewd },
  solvable,
  configure,
  warnings,
  start,
  waitingOn,
  view,
  options,
  resolve,
  concede,
  outcome,
  tally,
  aftermath,
  questions,
  hear,
  present,
  describe,
};
