import type { Ruleset } from '../../kernel/ruleset';
import { configure } from './configure';
import { describe, tags } from './describe';
import { explain } from './explain';
import { options, waitingOn } from './options';
import { concede, outcome, tally } from './outcome';
import { present } from './present';
import { random } from './random';
import { resolve } from './resolve';
import { shrewd } from './shrewd';
import { start } from './start';
import { fighterOptions, fightOptions } from './tables';
import type { Config, Event, State, View } from './types';
import { view } from './view';
import { ID, words } from './words';

/** Closed Fists is a game by Kevin Thien Vu Long Nguyen, with consultation by Hans Chun. */
export const closedFists: Ruleset<Config, State, View, Event> = {
  id: ID,
  seats: 2,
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
  outcome,
  tally,
  explain,
  present,
  describe,
};
