import type { Ruleset } from '../../kernel/ruleset';
import { configure } from './configure';
import { describe, tags } from './describe';
import { explain } from './explain';
import { options, waitingOn } from './options';
import { aftermath, changeHealth, concede, outcome, tally } from './outcome';
import { present } from './present';
import { random } from './random';
import { resolve } from './resolve';
import { shrewd } from './shrewd';
import { start } from './start';
import { fighterOptions, fightOptions } from './tables';
import type { Config, Event, State, View } from './types';
import { view } from './view';
import { ID, words } from './words';

export const stances: Ruleset<Config, State, View, Event> = {
  id: ID,
  seats: 8,
  prize: true,
  fighterOptions,
  fightOptions,
  words,
  tags,
  tactics: { random, shrewd },
  configure,
  start,
  waitingOn,
  view,
  options,
  resolve,
  concede,
  changeHealth,
  standing: (state, seat) => !state.fighters[seat].fell,
  outcome,
  tally,
  aftermath,
  explain,
  present,
  describe,
};
