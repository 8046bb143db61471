/** A maneuver from its choice to the end of the turn. It stops wherever someone must decide on a reaction. */
import type { Seat } from '../../../core/fighter';
import type { Battle, Maneuver } from '../rulebook';
import { happens, scopeIn, work } from '../scope';
import { isStanding, statusNamed } from '../stats';
import type { Action } from '../types';
import { summon } from './effects';
import { pay } from './pay';
import { anyFoeOf, loseStatuses } from './pools';
import { react } from './react';
import { endTurn } from './round';
import { blowOf, land, strike } from './strike';
import { ANYONE, maneuverNamed, reactionsTo, repertoire, targetsOf } from './usable';

export const FLEE = '-flee';

/** Whether the blow in hand waits for a decision. Reactions that need none are played. */
function awaitsReaction(battle: Battle, { blows: [blow] }: Action): boolean {
  while (blow.triggers.length && !battle.state.ending) {
    const [trigger, ...later] = blow.triggers;
    const reactions = trigger === 'missed' || blow.harm ? reactionsTo(battle.book, battle.state, blow, trigger) : [];
    if (reactions.length > 1 || reactions[0]?.asks) return true;
    blow.triggers = later;
    if (reactions.length) react(battle, blow, trigger, reactions[0]);
  }
  return false;
}

function randomTarget(battle: Battle, actor: Seat, maneuver: Maneuver): Seat | undefined {
  const targets = targetsOf(battle.book, battle.state, battle.state.fighters[actor], maneuver);
  return targets[targets.length > 1 ? battle.dice.roll(1, targets.length) - 1 : 0];
}

function strikeNext(battle: Battle, actor: Seat, action: Action): void {
  const maneuver = maneuverNamed(battle.book, action.maneuver);
  const aimed = action.targets.shift();
  const target = aimed === ANYONE ? randomTarget(battle, actor, maneuver) : aimed;
  if (target === undefined) return;
  if (isStanding(battle.state.fighters[target]) !== (maneuver.target === 'fallen-ally'))
    action.blows = strike(battle, actor, target, maneuver);
}

export function carryOn(battle: Battle, action: Action): void {
  const { book, state, emit } = battle;
  const actor = state.queue[0];
  const isUp = (seat: Seat): boolean => isStanding(state.fighters[seat]);
  while (!state.ending && (action.blows.length || (action.targets.length && isUp(actor)))) {
    if (!action.blows.length) strikeNext(battle, actor, action);
    else if (awaitsReaction(battle, action)) return;
    else {
      const blow = action.blows.shift();
      // A riposte may have felled the one who struck.
      if (blow && !state.ending && (isUp(blow.actor) || blow.actor !== actor)) land(battle, blow);
      // Dice that try every way stop between blows, or the ways of each would multiply those of the next.
      if (battle.dice.pick && action.targets.length && !action.blows.length && !state.ending) return;
    }
  }
  if (!state.ending && isUp(actor)) {
    if (action.maneuver === FLEE) {
      emit?.({ type: 'flees', actor, target: anyFoeOf(state, actor) });
      state.ending = { side: null, reason: 'fled', settled: false };
    } else {
      summon(battle, actor, maneuverNamed(book, action.maneuver), action.maneuver);
      if (action.lapsing.length) loseStatuses(battle, actor, (id) => action.lapsing.includes(id));
    }
  }
  endTurn(battle);
}

/** Carries out a maneuver that has been paid for. A target who has gone since it was chosen gives way to another. */
export function unleash(battle: Battle, actor: Seat, maneuver: Maneuver, aimed: Seat): void {
  const { book, state } = battle;
  const fighter = state.fighters[actor];
  const gone = maneuver.windup > 0 && !targetsOf(book, state, fighter, maneuver).includes(aimed);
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
  carryOn(battle, (state.action = { maneuver: maneuver.id, targets, blows: [], lapsing }));
}

export function use(battle: Battle, actor: Seat, maneuver: Maneuver, target: Seat): void {
  const fighter = battle.state.fighters[actor];
  fighter.lastUsed = maneuver.id;
  if (maneuver.target === 'foe') fighter.lastTarget = target;
  pay(battle, actor, maneuver);
  if (!maneuver.windup) return unleash(battle, actor, maneuver, target);
  fighter.windup = { maneuver: maneuver.id, target, left: maneuver.windup };
  battle.emit?.({ type: 'windup', actor, target, maneuver: maneuver.id, turns: maneuver.windup });
  endTurn(battle);
}

export const fleeChance = (battle: Battle, actor: Seat): number =>
  work({ emit: undefined }, 'flee', battle.book.fleeChance, scopeIn(battle, actor));

export function flee(battle: Battle, actor: Seat): void {
  const { book, state, emit } = battle;
  const foe = anyFoeOf(state, actor);
  if (!happens(battle, 'flee', actor, fleeChance(battle, actor))) {
    state.fleeFailures++;
    emit?.({ type: 'caught', actor, target: foe });
    return endTurn(battle);
  }
  const attack =
    book.partingBlow && repertoire(book, state, state.fighters[foe]).find(({ hostile, damage }) => hostile && damage);
  const blows = attack
    ? [blowOf(battle, scopeIn(battle, foe, actor), [foe, actor], attack, { verdict: 'hit', roll: 0, against: 0 })]
    : [];
  carryOn(battle, (state.action = { maneuver: FLEE, targets: [], blows, lapsing: [] }));
}

/** Takes the answer to a reaction that was offered: one of them, or none. */
export function answerReaction(battle: Battle, action: Action, reaction: Maneuver | undefined): void {
  const [blow] = action.blows;
  const [trigger, ...later] = blow.triggers;
  blow.triggers = later;
  if (reaction) react(battle, blow, trigger, reaction);
  carryOn(battle, action);
}
