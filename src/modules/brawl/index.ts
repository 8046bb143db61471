import type { Ruleset } from '../../kernel/ruleset';
import { configure } from './configure';
import { describe, tags } from './describe';
import { checkManeuver } from './maneuvers';
import { explain } from './explain';
import { options, waitingOn } from './options';
import { aftermath, changeHealth, concede, outcome, tally, warnings } from './outcome';
import { present } from './present';
import { resolve } from './resolve';
import { shrewd } from './shrewd';
import { hear, questions, start } from './start';
import { fighterOptions, fightOptions, maneuverOptions } from './tables';
import type { Config, Event, State, View } from './types';
import { view } from './view';
import { ID, words } from './words';

export const brawl: Ruleset<Config, State, View, Event> = {
  id: ID,
  seats: 2,
  mended: ['wounds'],
  fighterOptions,
  fightOptions,
  definitionOptions: (kind) => (kind === 'maneuver' ? maneuverOptions : undefined),
  checkDefinition: (kind, id, changes, defined) => kind === 'maneuver' && checkManeuver(id, changes, defined(kind)),
  words,
  tags,
  tactics: { shrewd },
  configure,
  warnings,
  start,
  waitingOn,
  view,
  options,
  resolve,
  concede,
  changeHealth,
  outcome,
  tally,
  aftermath,
  questions,
  hear,
  explain,
  present,
  describe,
};
