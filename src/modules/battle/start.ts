import { afterHurt } from '../../character/change';
import { countStanding, HEALTH } from '../../character/character';
import { textVariablesOf } from '../../character/compile-characters';
import { raiseHighest, readLists } from '../../character/enter';
import { BY_THE_STORY } from '../../character/events';
import { scopeOf, STEADY_DICE } from '../../character/scope';
import { maximumIn } from '../../character/stats';
import { draw } from '../../formula/distribution';
import { storyFigure, storyValue } from '../../formula/story-values';
import type { Dice } from '../../kernel/dice';
import type { Emit, StoryValues } from '../../kernel/fight';
import { LIMITS } from '../../kernel/limits';
import { oncePerFight } from '../../kernel/memo';
import { Mistake, quote } from '../../kernel/mistake';
import { rulebookOf } from './definitions/compile-rulebook';
import type { BattleEvent } from './events';
import type { Battle, Rulebook } from './rulebook';
import { anyFoeOf, BattleScene, endIfDecided } from './turn/battle-scene';
import { enter, hasRoom, newBattler } from './turn/enter';
import { beginRound, closeBattle, settle } from './turn/round';
import type { Config, State } from './types';

export const reads = (config: Config): string[] => rulebookOf(config).asks;

/** With no story to ask, as when a fight is only checked, every figure is a plain one and every condition holds. */
const placeholderStory = oncePerFight(({ asks, kinds }: Rulebook): StoryValues => {
  const story: StoryValues = Object.fromEntries(asks.map((expression) => [expression, 10]));
  for (const variable of kinds.flatMap(textVariablesOf)) story[variable] = '';
  return story;
});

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

/** How many of an entrant come. A side is never empty because of a low roll. */
function countOf({ book, state, dice }: Battle, place: number): number {
  const { entrants } = book.config;
  const { kind, side } = entrants[place];
  const count = book.counts[place];
  if (count.fixed && count.fixed > 0) return count.fixed;
  const standIn = newBattler(book, kind, side);
  const isLastChance = ![...state.fighters, ...entrants.slice(place + 1)].some((other) => other.side === side);
  return Math.max(isLastChance || !place ? 1 : 0, draw(count, scopeOf(book, state, standIn, standIn, dice)));
}

/** A battle with everyone seated, before its first round. */
export function seatFighters(config: Config, dice: Dice, emit?: Emit<BattleEvent>, given?: StoryValues): Battle {
  const book = rulebookOf(config);
  const story = given ?? placeholderStory(book);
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
  const battle = new BattleScene(book, state, dice, emit);
  const active = Number(config.field?.active ?? 0);
  for (let place = 0; place < config.entrants.length; place++) {
    const { kind, side } = config.entrants[place];
    for (let left = countOf(battle, place); left > 0; left--) {
      if (active && !side ? state.fighters.length >= LIMITS.party : !hasRoom(state, side)) break;
      const waits = side
        ? !config.together && state.fighters.some((fighter) => fighter.side)
        : active && countStanding(state, 0) >= active;
      enter(battle, kind, side, waits ? 'waiting' : 'in');
    }
  }
  return battle;
}

export function start(config: Config, dice: Dice, emit?: Emit<BattleEvent>, story?: StoryValues): State {
  const battle = seatFighters(config, dice, emit, story);
  const { book, state } = battle;
  for (const expression of book.needs) storyFigure(state.story, expression);
  emit?.({
    type: 'opening',
    actor: 0,
    target: anyFoeOf(state, 0),
    foes: state.fighters.flatMap(({ side }, seat) => (side ? seat : [])),
  });
  endIfDecided(state);
  if (state.ending) closeBattle(battle);
  else beginRound(battle);
  return state;
}

/** The author's variables are the truth, so whatever the story has done to them since the last choice counts. */
export function refresh(config: Config, state: State, story: StoryValues, emit?: Emit<BattleEvent>): void {
  const book = rulebookOf(config);
  const battle = new BattleScene(book, state, STEADY_DICE, emit);
  state.story = story;
  state.supplies = suppliesIn(book, story);
  state.fighters.forEach((fighter, seat) => {
    readLists(book, state, fighter);
    book.kinds[fighter.kind].stats.forEach(({ variable, value: start }, pool) => {
      if (!variable || typeof start === 'number') return;
      const value = Math.max(0, start.run(scopeOf(book, state, fighter)));
      const change = value - fighter.pools[pool];
      if (!change) return;
      fighter.pools[pool] = value;
      raiseHighest(book, state, fighter, pool);
      const maximum = maximumIn(book, state, fighter, pool);
      emit?.({ type: 'pool', target: seat, pool: book.stats[pool].id, change, value, maximum, cause: BY_THE_STORY });
      if (pool === HEALTH && change < 0) afterHurt(battle, seat, seat);
    });
  });
  if (!state.opened) settle(battle);
}
