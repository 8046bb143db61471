import { peopleOf } from '../../character/card';
import { FAMILY } from '../../character/words';
import type { Defined } from '../../kernel/fighter';
import { getOwn } from '../../kernel/json';
import { LIMITS } from '../../kernel/limits';
import type { OptionTable } from '../../kernel/options';
import type { Ruleset } from '../../kernel/ruleset';
import { configure } from './configure';
import { rulebookOf } from './definitions/compile-rulebook';
import { houseRules } from './definitions/house-rules';
import { STOCK_RULESETS } from './definitions/stock';
import type { BattleEvent } from './events';
import { FIELD_OPTIONS } from './field';
import { options, waitingOn } from './options';
import { aftermath, concede, outcome, roleOf, standing, tally } from './outcome';
import { PARTS } from './parts';
import { resolve } from './resolve';
import { reads, refresh, start } from './start';
import {
  fighterOptionsWith,
  fightOptions,
  maneuverOptions,
  rulesetOptions,
  statOptions,
  statusOptions,
} from './tables';
import { random } from './tactics';
import { deedOf } from './telling/deed';
import { describe } from './telling/describe';
import { present } from './telling/present';
import { explain } from './telling/rules-text';
import { reworded, tags, words } from './telling/words';
import type { Config, State, View } from './types';
import { warnings } from './warnings';

const TABLES: Record<string, OptionTable> = {
  maneuver: maneuverOptions,
  status: statusOptions,
  gear: statusOptions,
  stat: statOptions,
  ruleset: rulesetOptions,
};

/** Each macro asks for the fighter's table, which changes only when a stat or a ruleset does. */
function tablesFor(id: string): (kind: string, defined: Defined) => OptionTable | undefined {
  let latest: { key: string; table: OptionTable } | undefined;
  return (kind, defined) => {
    if (kind !== 'fighter') return getOwn(TABLES, kind);
    const definitions = { ruleset: defined('ruleset'), stat: defined('stat') };
    const key = JSON.stringify(definitions);
    if (latest?.key !== key) latest = { key, table: fighterOptionsWith(houseRules(id, definitions).stats) };
    return latest.table;
  };
}

function migrate(fight: { config: Config; state: State }, from: number): { config: Config; state: State } {
  // Version 1 offered every reaction before the wound. An offer that was saved then stands as it was made.
  if (from < 2) for (const blow of fight.state.action?.blows ?? []) [blow.stage, blow.lost] = ['either', 0];
  for (const fighter of fight.state.fighters) fighter.counters = [];
  return fight;
}

const canPlay = ({ rules, maneuvers, statuses, field = {} }: Config): boolean =>
  Object.keys(field).every((keyword) => keyword in FIELD_OPTIONS.fight) &&
  Object.values(statuses).every(({ ends }) => !ends || statusOptions.ends) &&
  !(rules.clash && !PARTS.clash) &&
  Object.values(maneuvers).every(
    (options) =>
      !(options.on && !PARTS.reactions) && Object.keys(options).every((keyword) => keyword in maneuverOptions),
  );

/** Every ruleset of battles is this one engine. Its rows come from the definition with its id, the story's or a stock one. */
export function battleRuleset(id: string): Ruleset<Config, State, View, BattleEvent> {
  return {
    id,
    family: FAMILY,
    seats: LIMITS.party + LIMITS.side,
    open: true,
    canDragOn: true,
    refundsSupplies: true,
    stateVersion: 3,
    migrate,
    canPlay,
    mended: ['wounds', 'spent', 'bears'],
    fightOptions: { ...fightOptions, ...FIELD_OPTIONS.fight },
    definitionOptions: tablesFor(id),
    words,
    reworded,
    tags,
    tactics: { random },
    configure: (setup) => configure(id, setup),
    warnings,
    start,
    roleOf,
    cast: (config, state, say) => peopleOf(rulebookOf(config), state, say),
    waitingOn,
    view: (config, state, seat) => ({ seat, config, state }),
    options,
    resolve,
    concede,
    standing,
    turnsTaken: ({ taken }) => taken,
    isClosing: ({ ending }) => ending !== null,
    outcome,
    tally,
    aftermath,
    reads,
    refresh,
    explain,
    present,
    describe,
    deedOf,
  };
}

/** The ids of the built-in rulesets of battles. */
export const BATTLE_IDS = Object.keys(STOCK_RULESETS);
