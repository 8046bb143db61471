import type { Battler, ManeuverInPlay, State } from './types';

// Every field is named, as spreading these objects took a third of the time of exact odds.

const copyBattler = (fighter: Battler): Battler => ({
  kind: fighter.kind,
  number: fighter.number,
  side: fighter.side,
  presence: fighter.presence,
  pools: fighter.pools.slice(),
  highest: fighter.highest,
  kept: fighter.kept,
  statuses: fighter.statuses,
  counters: fighter.counters,
  used: fighter.used,
  cooling: fighter.cooling,
  windup: fighter.windup,
  streak: fighter.streak,
  lastUsed: fighter.lastUsed,
  lastTarget: fighter.lastTarget,
});

const copyAction = ({ maneuver, targets, blows, lapsing }: ManeuverInPlay): ManeuverInPlay => ({
  maneuver,
  targets: targets.slice(),
  blows: blows.map((blow) => ({ ...blow })),
  lapsing,
});

/** A copy for looking ahead, without what is for the screen. It shares all that the rules replace and never change. */
export const copyState = (state: State): State => ({
  turns: state.turns,
  taken: state.taken,
  fighters: state.fighters.map(copyBattler),
  queue: state.queue,
  answered: state.answered,
  opened: state.opened,
  action: state.action && copyAction(state.action),
  story: state.story,
  supplies: state.supplies,
  fleeFailures: state.fleeFailures,
  ending: state.ending,
});
