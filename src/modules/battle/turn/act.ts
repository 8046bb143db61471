/** A maneuver from its choice to the end of the turn. It stops wherever someone must decide on a reaction. */
import { isStanding } from '../../../character/character';
import { happens, scopeIn } from '../../../character/scope';
import { isAlert, statusNamed } from '../../../character/stats';
import { draw } from '../../../formula/distribution';
import type { Seat } from '../../../kernel/fighter';
import { PARTS } from '../parts';
import type { Battle, Maneuver, Rulebook } from '../rulebook';
import type { Battler, Blow, ManeuverInPlay, State } from '../types';
import { anyFoeOf, endIfDecided } from './battle-scene';
import { finishBlow, landBlow } from './land';
import { endStatuses, endTurn } from './round';
import { blowOf, strike } from './strike';
import { ANYONE, maneuverNamed, pay, repertoire, targetsOf, usableOn } from './usable';

export const FLEE = '-flee';

function randomTarget(battle: Battle, actor: Seat, maneuver: Maneuver): Seat | undefined {
  const targets = targetsOf(battle.book, battle.state, battle.state.fighters[actor], maneuver);
  return targets[targets.length > 1 ? battle.dice.roll(1, targets.length) - 1 : 0];
}

const isThere = ({ state }: Battle, seat: Seat, { target }: Maneuver): boolean =>
  isStanding(state.fighters[seat]) !== (target === 'fallen-ally');

const awaitsReaction = (battle: Battle, blow: Blow): boolean =>
  blow.triggers.length > 0 && Boolean(PARTS.reactions?.awaits(battle, blow));

/** Plays a blow to its end, or returns false where it waits for a decision. */
function playOut(battle: Battle, blow: Blow, maneuver: Maneuver): boolean {
  if (blow.stage !== 'after') {
    if (!isThere(battle, blow.target, maneuver)) return true;
    if (awaitsReaction(battle, blow)) return false;
    if (!isThere(battle, blow.target, maneuver)) return true;
    landBlow(battle, blow, maneuver);
  }
  if (awaitsReaction(battle, blow)) return false;
  finishBlow(battle, blow, maneuver);
  return true;
}

/** Returns false where it stops short of the last. One who flees has no `maneuver`. */
function playBlows(battle: Battle, actor: Seat, action: ManeuverInPlay, maneuver: Maneuver | undefined): boolean {
  const { book, state } = battle;
  for (;;) {
    if (action.blows.length) {
      const blow = action.blows[0];
      const its = blow.maneuver === maneuver?.id ? maneuver : maneuverNamed(book, blow.maneuver);
      if (!playOut(battle, blow, its)) return false;
      action.blows.shift();
      if (book.reacts) endIfDecided(state);
      // Dice that try every way stop between blows, or the ways of each would multiply those of the next.
      if (battle.dice.pick && action.targets.length && !action.blows.length && !state.ending) return false;
    } else if (maneuver && action.targets.length && isStanding(state.fighters[actor]) && !state.ending) {
      const aimed = action.targets.shift();
      const target = aimed === ANYONE ? randomTarget(battle, actor, maneuver) : aimed;
      if (target !== undefined && isThere(battle, target, maneuver))
        action.blows = strike(battle, actor, target, maneuver);
    } else return true;
  }
}

export function continueAction(
  battle: Battle,
  action: ManeuverInPlay,
  maneuver: Maneuver | undefined = action.maneuver === FLEE ? undefined : maneuverNamed(battle.book, action.maneuver),
): void {
  const { book, state, emit } = battle;
  const actor = state.queue[0];
  const fighter = state.fighters[actor];
  if (!playBlows(battle, actor, action, maneuver)) return;
  if (!state.ending && isStanding(fighter)) {
    if (maneuver) for (const each of maneuver.hooks) each.afterManeuver?.(battle, actor, maneuver.id);
    else {
      emit?.({ type: 'flees', actor, target: anyFoeOf(state, actor) });
      state.ending = { side: null, reason: 'fled', settled: false };
    }
  }
  if (action.lapsing.length) endStatuses(battle, actor, action.lapsing);
  for (const counter of fighter.counters) {
    const next =
      !state.ending && isStanding(fighter) && book.counters[counter.effect].nextAction?.(battle, actor, counter);
    // As between blows, dice that try every way stop here.
    if (next) return battle.dice.pick ? undefined : continueAction(battle, next);
  }
  endTurn(battle);
}

const NO_STATUSES: readonly string[] = [];

function endingOnActing(book: Rulebook, { statuses }: Battler): readonly string[] {
  let ids = NO_STATUSES;
  for (const { id } of statuses) if (statusNamed(book, id).until === 'acts') ids = [...ids, id];
  return ids;
}

const repeated = (targets: Seat[], times: number): Seat[] =>
  targets.flatMap((target) => new Array<Seat>(times).fill(target));

/** Begins a maneuver that has been paid for. If it `wasDelayed`, a target who has gone since is replaced. */
export function beginAction(
  battle: Battle,
  actor: Seat,
  maneuver: Maneuver,
  aimed: Seat,
  wasDelayed: boolean,
): ManeuverInPlay {
  const { book, state } = battle;
  const fighter = state.fighters[actor];
  const gone = wasDelayed && !targetsOf(book, state, fighter, maneuver).includes(aimed);
  const chosen = maneuver.reachesAll ? targetsOf(book, state, fighter, maneuver) : [gone ? ANYONE : aimed];
  const targets = maneuver.hits === 1 ? chosen : repeated(chosen, maneuver.hits);
  const lapsing = endingOnActing(book, fighter);
  battle.emit?.({
    type: 'use',
    actor,
    target: chosen[0] ?? ANYONE,
    maneuver: maneuver.id,
    reaction: false,
    ...(maneuver.show && { leadsTo: maneuver.show }),
  });
  return (state.action = { maneuver: maneuver.id, targets, blows: [], lapsing });
}

export function use(battle: Battle, actor: Seat, maneuver: Maneuver, target: Seat): void {
  const fighter = battle.state.fighters[actor];
  fighter.lastUsed = maneuver.id;
  if (maneuver.target === 'foe') fighter.lastTarget = target;
  pay(battle, actor, maneuver);
  if (!maneuver.windup) return continueAction(battle, beginAction(battle, actor, maneuver, target, false), maneuver);
  fighter.windup = { maneuver: maneuver.id, target, left: maneuver.windup };
  battle.emit?.({ type: 'windup', actor, target, maneuver: maneuver.id, turns: maneuver.windup });
  endTurn(battle);
}

/** Who would strike at one who gets away, and with what: the first foe who has an attack ready. */
export function partingAttack(book: Rulebook, state: State, actor: Seat): [Seat, Maneuver] | undefined {
  if (!book.partingBlow) return undefined;
  for (const [seat, foe] of state.fighters.entries()) {
    if (foe.side === state.fighters[actor].side || !isAlert(book, state, foe)) continue;
    const attack = repertoire(book, state, foe).find(
      (own) => own.damage && !own.windup && usableOn(book, state, foe, own).includes(actor),
    );
    if (attack) return [seat, attack];
  }
  return undefined;
}

export function flee(battle: Battle, actor: Seat): void {
  const { book, state, emit } = battle;
  if (!happens(battle, 'flee', actor, draw(book.fleeChance, scopeIn(battle, actor)))) {
    state.fleeFailures++;
    emit?.({ type: 'caught', actor, target: anyFoeOf(state, actor) });
    return endTurn(battle);
  }
  const [foe = actor, attack] = partingAttack(book, state, actor) ?? [];
  const blows = attack
    ? [blowOf(battle, scopeIn(battle, foe, actor), foe, actor, attack, { verdict: 'hit', roll: 0, against: 0 })]
    : [];
  continueAction(battle, (state.action = { maneuver: FLEE, targets: [], blows, lapsing: [] }));
}
