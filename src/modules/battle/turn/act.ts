/** A maneuver from its choice to the end of the turn. It stops wherever someone must decide on a reaction. */
import { isStanding } from '../../../character/character';
import { happens, scopeIn } from '../../../character/scope';
import { isAlert, statusNamed } from '../../../character/stats';
import { draw } from '../../../formula/distribution';
import type { Seat } from '../../../kernel/fighter';
import { PARTS } from '../parts';
import type { Battle, Maneuver, Rulebook } from '../rulebook';
import type { Blow, ManeuverInPlay, State } from '../types';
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

const isThere = ({ book, state }: Battle, target: Seat, maneuver: string): boolean =>
  isStanding(state.fighters[target]) !== (maneuverNamed(book, maneuver).target === 'fallen-ally');

function strikeNext(battle: Battle, actor: Seat, action: ManeuverInPlay): void {
  const maneuver = maneuverNamed(battle.book, action.maneuver);
  const aimed = action.targets.shift();
  const target = aimed === ANYONE ? randomTarget(battle, actor, maneuver) : aimed;
  if (target !== undefined && isThere(battle, target, maneuver.id))
    action.blows = strike(battle, actor, target, maneuver);
}

/** Plays a blow to its end, or returns false where it waits for a decision. */
function playOut(battle: Battle, blow: Blow): boolean {
  if (blow.stage !== 'after') {
    if (!isThere(battle, blow.target, blow.maneuver)) return true;
    if (PARTS.reactions?.awaits(battle, blow)) return false;
    if (!isThere(battle, blow.target, blow.maneuver)) return true;
    landBlow(battle, blow);
  }
  if (PARTS.reactions?.awaits(battle, blow)) return false;
  finishBlow(battle, blow);
  return true;
}

export function continueAction(battle: Battle, action: ManeuverInPlay): void {
  const { book, state, emit } = battle;
  const actor = state.queue[0];
  const isUp = (): boolean => isStanding(state.fighters[actor]);
  while (action.blows.length || (action.targets.length && isUp() && !state.ending)) {
    const [blow] = action.blows;
    if (!blow) strikeNext(battle, actor, action);
    else if (!playOut(battle, blow)) return;
    else {
      action.blows.shift();
      if (book.reacts) endIfDecided(state);
      // Dice that try every way stop between blows, or the ways of each would multiply those of the next.
      if (battle.dice.pick && action.targets.length && !action.blows.length && !state.ending) return;
    }
  }
  if (!state.ending && isUp()) {
    if (action.maneuver === FLEE) {
      emit?.({ type: 'flees', actor, target: anyFoeOf(state, actor) });
      state.ending = { side: null, reason: 'fled', settled: false };
    } else
      for (const each of maneuverNamed(book, action.maneuver).hooks)
        each.afterManeuver?.(battle, actor, action.maneuver);
  }
  if (action.lapsing.length) endStatuses(battle, actor, action.lapsing);
  for (const counter of state.fighters[actor].counters) {
    const next = !state.ending && isUp() && book.counters[counter.effect].nextAction?.(battle, actor, counter);
    // As between blows, dice that try every way stop here.
    if (next) return battle.dice.pick ? undefined : continueAction(battle, next);
  }
  endTurn(battle);
}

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
  const chosen = maneuver.target.startsWith('all-')
    ? targetsOf(book, state, fighter, maneuver)
    : [gone ? ANYONE : aimed];
  const targets =
    maneuver.hits === 1 ? chosen : chosen.flatMap((target) => new Array<Seat>(maneuver.hits).fill(target));
  const lapsing = fighter.statuses.length
    ? fighter.statuses.flatMap(({ id }) => (statusNamed(book, id).until === 'acts' ? id : []))
    : [];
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
  if (!maneuver.windup) return continueAction(battle, beginAction(battle, actor, maneuver, target, false));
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
    ? [blowOf(battle, scopeIn(battle, foe, actor), [foe, actor], attack, { verdict: 'hit', roll: 0, against: 0 })]
    : [];
  continueAction(battle, (state.action = { maneuver: FLEE, targets: [], blows, lapsing: [] }));
}
