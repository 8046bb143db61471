import { isStanding } from '../../character/character';
import { scopeOf } from '../../character/scope';
import type { Seat } from '../../kernel/fighter';
import { rulebookOf } from './definitions/compile-rulebook';
import { PARTS } from './parts';
import type { AimedManeuver, Maneuver, Rulebook } from './rulebook';
import { FLEE } from './turn/act';
import { needsOpening } from './turn/open-turn';
import { receiverOf } from './turn/strike';
import {
  ANYONE,
  isAimed,
  isOfUse,
  isReady,
  obstacleToTarget,
  reactorTo,
  repertoire,
  spends,
  targetsOf,
} from './turn/usable';
import type { Config, State } from './types';

/** For one who has nothing usable but what would be wasted, and for one who lets a reaction go. */
export const WAIT = '-wait';
export const DECLINE = '-decline';

const NOBODY: readonly Seat[] = [];

/** "slash@2" aims at seat 2. A maneuver that needs no aim is just its id with "@". */
export function optionFor(book: Rulebook, maneuver: Maneuver, target: Seat): string {
  let option = maneuver.options[target + 1];
  if (option === undefined) {
    option = maneuver.options[target + 1] = `${maneuver.id}@${target === ANYONE ? '' : target}`;
    book.choices.set(option, { maneuver, target });
  }
  return option;
}

/** What an option that has been offered stands for. Flee, waiting and declining are no maneuver. */
export const choiceIn = (book: Rulebook, option: string): AimedManeuver | undefined => book.choices.get(option);

/** Those on whom a maneuver would land, where `target` is what its option aims at. */
export function receiversOf(book: Rulebook, state: State, seat: Seat, maneuver: Maneuver, target: Seat): Seat[] {
  const blow = state.action?.blows[0];
  if (blow) return PARTS.reactions?.targets(book, state, blow, blow.triggers[0], maneuver) ?? [];
  if (target !== ANYONE) return [receiverOf(book, state, maneuver, target)];
  return targetsOf(book, state, state.fighters[seat], maneuver).map((each) => receiverOf(book, state, maneuver, each));
}

/** Whether a maneuver can do nothing to anyone on whom it would land. */
function canDoNothing(book: Rulebook, state: State, seat: Seat, maneuver: Maneuver, target: Seat): boolean {
  // Most options are plain blows, which simulation should not have to look into.
  if (maneuver.changesWound || (maneuver.damage && !maneuver.type)) return false;
  for (const receiver of receiversOf(book, state, seat, maneuver, target))
    if (isOfUse(scopeOf(book, state, state.fighters[seat], state.fighters[receiver]), maneuver)) return false;
  return true;
}

export const isIdle = (book: Rulebook, state: State, seat: Seat, choice: AimedManeuver | undefined): boolean =>
  choice !== undefined && canDoNothing(book, state, seat, choice.maneuver, choice.target);

/** A try at a foe that spends nothing is as good as waiting. */
const mayBeWaste = (maneuver: Maneuver): boolean => !maneuver.hostile || spends(maneuver);

/** Whether waiting would be better. */
export const isWaste = (book: Rulebook, state: State, seat: Seat, choice: AimedManeuver | undefined): boolean =>
  choice !== undefined && mayBeWaste(choice.maneuver) && isIdle(book, state, seat, choice);

export function waitingOn(config: Config, state: State): readonly Seat[] {
  const { action, queue, ending, fighters } = state;
  if (ending || !queue.length) return NOBODY;
  const book = rulebookOf(config);
  if (action) {
    const blow = action.blows[0];
    // The story may have taken away what they could react with.
    const asked = blow?.triggers.length && PARTS.reactions?.to(book, state, blow, blow.triggers[0]).length;
    return asked ? [reactorTo(blow, blow.triggers[0])] : NOBODY;
  }
  return !isStanding(fighters[queue[0]]) || needsOpening(book, state) ? NOBODY : [queue[0]];
}

const reactionOptions = (book: Rulebook, reactions: readonly Maneuver[]): string[] => [
  ...reactions.map((reaction) => optionFor(book, reaction, ANYONE)),
  DECLINE,
];

export function options(config: Config, state: State, seat: Seat): readonly string[] {
  const book = rulebookOf(config);
  const blow = state.action?.blows[0];
  if (blow && PARTS.reactions) return reactionOptions(book, PARTS.reactions.to(book, state, blow, blow.triggers[0]));
  const { fighters } = state;
  const fighter = fighters[seat];
  let all: string[] = [];
  let isAllWaste = true;
  for (const maneuver of repertoire(book, state, fighter)) {
    if (!isReady(book, state, fighter, maneuver)) continue;
    const isForOne = isAimed(maneuver) || maneuver.target === 'self';
    for (let target = 0; target < fighters.length; target++) {
      if (obstacleToTarget(book, state, fighter, fighters[target], maneuver)) continue;
      const aimed = isForOne ? target : ANYONE;
      all.push(optionFor(book, maneuver, aimed));
      isAllWaste &&= mayBeWaste(maneuver) && canDoNothing(book, state, seat, maneuver, aimed);
      if (!isForOne) break;
    }
  }
  if (isAllWaste) all.push(WAIT);
  if (config.flee && !fighter.side) all.push(FLEE);
  for (const rule of book.field) all = rule.options?.(book, state, seat, all) ?? all;
  return all;
}
