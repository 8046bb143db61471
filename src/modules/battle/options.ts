import { isStanding } from '../../character/character';
import { scopeOf } from '../../character/scope';
import type { Seat } from '../../kernel/fighter';
import { rulebookOf } from './definitions/compile-rulebook';
import { PARTS } from './parts';
import type { Maneuver, Rulebook } from './rulebook';
import { FLEE } from './turn/act';
import { needsOpening } from './turn/open-turn';
import { receiverOf } from './turn/strike';
import { ANYONE, isAimed, isOfUse, partiesTo, repertoire, spends, targetsOf, usableOn } from './turn/usable';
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
export const choiceIn = (book: Rulebook, option: string): { maneuver: Maneuver; target: Seat } | undefined =>
  book.choices.get(option);

/** Those on whom a maneuver would land, where `target` is what its option aims at. */
export function receiversOf(book: Rulebook, state: State, seat: Seat, maneuver: Maneuver, target: Seat): Seat[] {
  const blow = state.action?.blows[0];
  if (blow) return PARTS.reactions?.targets(book, state, blow, blow.triggers[0], maneuver) ?? [];
  const aimed = target === ANYONE ? targetsOf(book, state, state.fighters[seat], maneuver) : [target];
  return aimed.map((each) => receiverOf(book, state, maneuver, each));
}

/** Whether an option is a maneuver that can do nothing to anyone on whom it would land. */
export function isIdle(book: Rulebook, state: State, seat: Seat, option: string): boolean {
  const choice = choiceIn(book, option);
  if (!choice || choice.maneuver.changesWound) return false;
  const { maneuver, target } = choice;
  // Most options are plain blows, which simulation should not have to look into.
  if (maneuver.damage && !maneuver.type) return false;
  const { fighters } = state;
  return !receiversOf(book, state, seat, maneuver, target).some((receiver) =>
    isOfUse(scopeOf(book, state, fighters[seat], fighters[receiver]), maneuver),
  );
}

/** Whether waiting would be better still. A try at a foe that spends nothing is as good. */
export function isWaste(book: Rulebook, state: State, seat: Seat, option: string): boolean {
  const maneuver = choiceIn(book, option)?.maneuver;
  return maneuver !== undefined && (!maneuver.hostile || spends(maneuver)) && isIdle(book, state, seat, option);
}

export function waitingOn(config: Config, state: State): readonly Seat[] {
  const { action, queue, ending, fighters } = state;
  if (ending || !queue.length) return NOBODY;
  const book = rulebookOf(config);
  if (action) {
    const [blow] = action.blows;
    // The story may have taken away what they could react with.
    const asked = blow?.triggers.length && PARTS.reactions?.to(book, state, blow, blow.triggers[0]).length;
    return asked ? [partiesTo(blow, blow.triggers[0])[0]] : NOBODY;
  }
  return !isStanding(fighters[queue[0]]) || needsOpening(book, state) ? NOBODY : [queue[0]];
}

export function options(config: Config, state: State, seat: Seat): readonly string[] {
  const book = rulebookOf(config);
  const blow = state.action?.blows[0];
  if (blow && PARTS.reactions)
    return [
      ...PARTS.reactions.to(book, state, blow, blow.triggers[0]).map((reaction) => optionFor(book, reaction, ANYONE)),
      DECLINE,
    ];
  const fighter = state.fighters[seat];
  let all: string[] = [];
  for (const maneuver of repertoire(book, state, fighter)) {
    const targets = usableOn(book, state, fighter, maneuver);
    if (isAimed(maneuver) || maneuver.target === 'self')
      for (const target of targets) all.push(optionFor(book, maneuver, target));
    else if (targets.length) all.push(optionFor(book, maneuver, ANYONE));
  }
  if (all.every((option) => isWaste(book, state, seat, option))) all.push(WAIT);
  if (config.flee && !fighter.side) all.push(FLEE);
  for (const rule of book.field) all = rule.options?.(book, state, seat, all) ?? all;
  return all;
}
