import type { Dice } from '../../kernel/dice';
import { NOTHING_TO_DECIDE } from '../../kernel/fight';
import type { Fighter, Seat } from '../../kernel/fighter';
import type { Rules } from '../../kernel/ruleset';
import { budgetOf, legalPicks, paidFor, POWER_IDS, readPick, sidesOf } from './picks';
import { reveal, startRound, takeOut } from './reveal';
import { NUMBERS, type Numbers } from './stance-numbers';
import { random, shrewd } from './stance-tactics';
import type { Config, DuelistSheet, Event, Gain, State, View } from './stance-types';
import {
  finalProgress,
  fullPools,
  GAINS,
  mayLevel,
  outcome,
  placesOf,
  progressOf,
  standingSeats,
  unspentLevels,
} from './standings';

function sheetOf({ options, holdsPrize }: Fighter, rules: Numbers, levelling: Config['levelling']): DuelistSheet {
  const withPerk = (gain: Gain): number => Number(options[gain]) + (options.perk === gain ? rules[`perk-${gain}`] : 0);
  const powers = POWER_IDS.filter((id) => [options.powers].flat().includes(id));
  return {
    hp: withPerk('hp'),
    ep: withPerk('ep') + (holdsPrize ? rules['prize-ep'] : 0),
    levels: { hp: Number(options['hp-levels']), ep: Number(options['ep-levels']) },
    progress: Number(options[levelling]),
    weapons: String(options.weapons),
    style: String(options.style),
    prize: !!holdsPrize,
    powers,
    names: Object.fromEntries(powers.map((id) => [id, options[`${id}-name`]]).filter(([, name]) => name)),
  };
}

function waitingOn(config: Config, state: State): Seat[] {
  return standingSeats(state.fighters).filter((seat) => {
    if (state.phase === 'pick') return true;
    if (state.phase === 'level') return mayLevel(config, state, seat);
    // Everyone who might be able to reroll is waited on, or the wait would tell what they picked.
    return config.sheets[seat].powers.includes('reroll') && budgetOf(config.rules, state.fighters[seat]) > 0;
  });
}

function rollPicks(config: Config, state: State, choices: readonly string[], dice: Dice): void {
  const seats = standingSeats(state.fighters);
  const picks = seats.map((seat) => readPick(choices[seat]));
  state.secrets = picks.map(({ stance, targets, powers }, i) => {
    const seat = seats[i];
    const suffered = picks.flatMap((pick) => (pick.targets[0] === seat ? pick.powers : []));
    const sides = sidesOf(config.rules, powers, suffered);
    return { seat, stance, targets: [...targets], powers: [...powers], sides, face: dice.roll(1, sides) };
  });
}

function reroll({ secrets }: State, choices: readonly string[], dice: Dice): void {
  for (const secret of secrets) {
    secret.powers = paidFor(secret.powers);
    if (choices[secret.seat] !== 'reroll') continue;
    secret.powers.push('reroll');
    secret.first = secret.face;
    secret.face = dice.roll(1, secret.sides);
  }
}

export const stanceRules: Rules<Config, State, View, Event> = {
  id: 'stances',
  seats: 8,
  tactics: { random, shrewd },
  waitingOn,
  outcome,
  standing: (state, seat) => !state.fighters[seat].fell,
  tally: ({ fighters }) => ({ health: fighters.map(({ hp }) => hp) }),

  configure({ fighters, options }) {
    const rules = Object.fromEntries(Object.keys(NUMBERS).map((key) => [key, options[key]])) as Numbers;
    const levelling = options.levelling === 'posts' ? 'posts' : 'xp';
    // People who share a device pass it round after the roll anyway, so the question costs them no click.
    const alwaysAsk = !!options['always-ask-reroll'] || Number(options.humans) > 1;
    return { rules, levelling, alwaysAsk, sheets: fighters.map((fighter) => sheetOf(fighter, rules, levelling)) };
  },

  start(config) {
    const fighters = config.sheets.map((sheet) => ({
      ...fullPools(config, sheet, sheet.levels),
      bonus: 0,
      armed: sheet.weapons !== 'none',
      disarmedBy: [],
      levels: { ...sheet.levels },
      rounds: 0,
      fell: 0,
    }));
    return { turns: 0, phase: 'pick', fighters, secrets: [], last: [], conceded: false };
  },

  view(config, state, seat) {
    const { rules, levelling, alwaysAsk, sheets } = config;
    const { turns, phase, last } = state;
    const ending = outcome(config, state);
    const places = placesOf(state);
    const fighters = state.fighters.map((fighter, i) => {
      const progress = ending ? finalProgress(config, state, ending, i) : progressOf(config, state, i);
      const unspent = unspentLevels(config, fighter, progress);
      return Object.assign({ sheet: sheets[i], progress, unspent, place: places[i] }, fighter);
    });
    const secret = state.secrets.find((each) => each.seat === seat);
    // The true size of the die would give away someone's Hinder.
    const own = secret ? { ...secret, sides: sidesOf(rules, secret.powers, []) } : null;
    return { seat, turns, phase, over: !!ending, rules, levelling, alwaysAsk, fighters, last, own };
  },

  options({ rules, sheets, alwaysAsk }, { phase, fighters, secrets }, seat) {
    if (phase === 'level') return [...GAINS, 'later'];
    const budget = Math.min(POWER_IDS.length, budgetOf(rules, fighters[seat]));
    if (phase === 'pick') return legalPicks(fighters, seat, sheets[seat].powers, budget);
    const offered = secrets.some(
      (own) => own.seat === seat && (own.powers.includes('reroll') || (alwaysAsk && own.powers.length < budget)),
    );
    return offered ? ['keep', 'reroll'] : [NOTHING_TO_DECIDE];
  },

  resolve(config, state, choices, dice, emit) {
    if (state.phase === 'level') {
      for (const seat of waitingOn(config, state)) {
        const gain = GAINS.find((each) => each === choices[seat]);
        if (!gain) continue;
        const fighter = state.fighters[seat];
        fighter.levels[gain]++;
        Object.assign(fighter, fullPools(config, config.sheets[seat], fighter.levels));
        emit?.({ type: 'level', seat, gain, hp: fighter.hp, ep: fighter.ep });
      }
      state.phase = 'pick';
      return;
    }
    if (state.phase === 'pick') {
      rollPicks(config, state, choices, dice);
      state.phase = 'reroll';
      if (waitingOn(config, state).length) return;
    }
    reroll(state, choices, dice);
    state.last = reveal(config, state);
    state.turns++;
    startRound(config, state);
    emit?.({ type: 'round', acts: state.last });
  },

  /** A round that was under way is picked and rolled again. It has cost nothing yet. */
  concede(config, state, seat) {
    if (state.fighters[seat].fell) return;
    takeOut(state, [seat]);
    state.conceded = standingSeats(state.fighters).length < 2;
    startRound(config, state);
  },
};
