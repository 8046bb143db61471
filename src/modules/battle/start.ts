import { draw } from '../../formula/distribution';
import { storyFigure, storyValue } from '../../formula/story-values';
import type { Dice } from '../../kernel/dice';
import { LIMITS } from '../../kernel/limits';
import { Mistake, quote } from '../../kernel/mistake';
import type { StoryValues } from '../../kernel/fight';
import { rulebookOf } from './definitions/compile-rulebook';
import type { Emit } from './events';
import type { Battle, Rulebook } from './rulebook';
import { scopeOf, STEADY_DICE } from './scope';
import { HEALTH, maximumIn } from './stats';
import { enter, hasRoom, newBattler, readLists } from './turn/enter';
import { afterHurt, anyFoeOf, decide } from './turn/pools';
import { beginRound, settle } from './turn/round';
import type { Config, State } from './types';

export const reads = (config: Config): string[] => rulebookOf(config).asks;

/** With no story to ask, as in a rehearsal, every figure is a plain one and every condition holds. */
function hopefulStory({ asks, kinds }: Rulebook): StoryValues {
  const story: StoryValues = Object.fromEntries(asks.map((expression) => [expression, 10]));
  for (const { lists, nameIn } of kinds) for (const variable of [...lists, nameIn ?? []].flat()) story[variable] = '';
  return story;
}

/** A supply that is not set yet has none left, as in the brawl. */
export function suppliesIn({ supplies }: Rulebook, story: StoryValues): State['supplies'] {
  const left: Record<string, number> = {};
  for (const variable of supplies) {
    const value = storyValue(story, variable);
    if ((value && typeof value === 'object') || Number.isNaN(Number(value))) {
      throw new Mistake(`The supply ${variable} must hold a number, not ${quote(value)}. For an inventory, use when.`);
    }
    left[variable] = Math.min(LIMITS.figure, Math.floor(Number(value)));
  }
  return left;
}

/** Seats everyone, and no more: `<<affect>>` between fights needs a fighter, but no foe. */
export function muster(config: Config, dice: Dice, emit?: Emit, given?: StoryValues): Battle {
  const book = rulebookOf(config);
  const story = given ?? hopefulStory(book);
  const state: State = {
    turns: 0,
    taken: 0,
    fighters: [],
    queue: [],
    answered: [],
    opened: false,
    action: null,
    story,
    supplies: suppliesIn(book, story),
    fleeFailures: 0,
    ending: null,
  };
  const battle: Battle = { book, state, dice, emit };
  config.entrants.forEach(({ kind, side }, place) => {
    const standIn = newBattler(book, kind, side);
    const rolled = draw(book.counts[place], scopeOf(book, state, standIn, standIn, dice));
    // A side is never empty for the luck of a roll.
    const isAlone = config.entrants.every((other, index) => index === place || other.side !== side);
    for (let left = Math.max(isAlone || !place ? 1 : 0, rolled); left > 0 && hasRoom(state, side); left--) {
      const waits = side && !config.together && state.fighters.some((fighter) => fighter.side);
      enter(battle, kind, side, waits ? 'waiting' : 'in');
    }
  });
  return battle;
}

export function start(config: Config, dice: Dice, emit?: Emit, story?: StoryValues): State {
  const battle = muster(config, dice, emit, story);
  const { book, state } = battle;
  for (const expression of book.needs) storyFigure(state.story, expression);
  emit?.({
    type: 'opening',
    actor: 0,
    target: anyFoeOf(state, 0),
    foes: state.fighters.flatMap(({ side }, seat) => (side ? seat : [])),
  });
  decide(state);
  if (state.ending) settle(battle);
  else beginRound(battle);
  return state;
}

/** The author's variables are the truth, so whatever the story has done to them since the last choice counts. */
export function refresh(config: Config, state: State, story: StoryValues, emit?: Emit): void {
  const book = rulebookOf(config);
  const battle: Battle = { book, state, dice: STEADY_DICE, emit };
  state.story = story;
  state.supplies = suppliesIn(book, story);
  state.fighters.forEach((fighter, seat) => {
    readLists(book, state, fighter);
    book.kinds[fighter.kind].stats.forEach(({ variable, value: start }, pool) => {
      if (!variable || typeof start === 'number') return;
      const value = Math.max(0, start.run(scopeOf(book, state, fighter, fighter)));
      const change = value - fighter.pools[pool];
      if (!change) return;
      fighter.pools[pool] = value;
      fighter.highest = fighter.highest.map((highest, place) => (place === pool ? Math.max(highest, value) : highest));
      const maximum = maximumIn(book, state, fighter, pool);
      emit?.({ type: 'pool', target: seat, pool: book.stats[pool].id, change, value, maximum, cause: { story: true } });
      if (pool === HEALTH && change < 0) afterHurt(battle, seat, seat);
    });
  });
}
