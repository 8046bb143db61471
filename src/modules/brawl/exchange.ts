import type { Dice } from '../../kernel/dice';
import type { Emit } from '../../kernel/fight';
import type { Seat } from '../../kernel/fighter';
import { required } from '../../kernel/mistake';
import type { Branch } from '../../kernel/solvable';
import {
  attackBonus,
  chanceToHit,
  damageChances,
  damageDone,
  defenseBonus,
  isCornered,
  positionAfterSteps,
  rollToHit,
} from './attack-rolls';
import type { Attack, AttackRolls, Config, Defense, Event, Item, Maneuver, State } from './brawl-types';
import { defenseOf, HOLD } from './maneuvers';
import { rollTotal } from './rolls';
import { isStalemate } from './usable-maneuvers';

/** `forcedHit` settles the roll to hit beforehand, for code that looks ahead. */
export function resolve(
  config: Config,
  state: State,
  choices: readonly string[],
  dice: Dice,
  emit?: Emit<Event>,
  forcedHit?: boolean,
): void {
  const { attacker } = state;
  const action = config.maneuvers[choices[attacker]];
  if (choices[attacker] === HOLD) emit?.({ type: 'hold', attacker });
  else if (action.kind === 'item') useItem(config, state, action, dice, emit);
  else if (action.kind === 'attack')
    resolveAttack(config, state, action, defenseOf(config, choices[1 - attacker]), dice, emit, forcedHit);
  state.attacker = 1 - attacker;
  state.turns++;
}

function resolveAttack(
  config: Config,
  state: State,
  attack: Attack,
  defense: Defense,
  dice: Dice,
  emit: Emit<Event>,
  forcedHit?: boolean,
): void {
  const { attacker } = state;
  const defender = 1 - attacker;
  const rolls: AttackRolls | undefined = emit && { attackFaces: [], defenseFaces: [], damageFaces: [], score: 0 };
  const wasCornered = isCornered(config, state, defender);
  const offBalance = state.penalty[attacker];
  const toAttack = attackBonus(config, state, attacker, attack);
  const toDefend = defenseBonus(config, state, defender, defense);

  const hit = forcedHit ?? rollToHit(config, attacker, toAttack, toDefend, dice, rolls);
  const damage = hit ? damageDone(config, defender, defense, rollTotal(attack.damage, dice, rolls?.damageFaces)) : 0;
  state.health[defender] = Math.max(0, state.health[defender] - damage);
  state.position = positionAfterSteps(config, state, defender, defense.step + (hit ? attack.push : 0));
  state.penalty[attacker] = 0;
  if (defense.penalty) state.penalty[defender] = defense.penalty;

  emit?.({
    type: 'attack',
    attacker,
    attack: attack.id,
    defense: defense.id,
    attackBonus: toAttack,
    defenseBonus: toDefend,
    offBalance,
    ...required(rolls),
    hit,
    damage,
    health: state.health[defender],
    cornered: !wasCornered && isCornered(config, state, defender),
  });
  spend(config, state, attacker, attack, emit);
  spend(config, state, defender, defense, emit);
}

/** There is no attack, so the other fighter's defense is not used: it costs nothing and moves nobody. */
function useItem(config: Config, state: State, item: Item, dice: Dice, emit: Emit<Event>): void {
  const { attacker } = state;
  const faces: number[] = [];
  const lost = config.fighters[attacker].health - state.health[attacker];
  const healed = Math.max(0, Math.min(lost, rollTotal(item.heal, dice, faces)));
  state.health[attacker] += healed;
  emit?.({ type: 'item', attacker, item: item.id, faces, healed });
  spend(config, state, attacker, item, emit);
}

function spend(config: Config, state: State, seat: Seat, { id, uses, supply }: Maneuver, emit: Emit<Event>): void {
  if (uses === undefined && supply === undefined) return;
  if (uses !== undefined) state.used[seat][id] = (state.used[seat][id] ?? 0) + 1;
  // Both fighters may have drawn on the last of one supply.
  if (supply !== undefined && state.facts[supply] >= 1) {
    state.facts[supply]--;
    emit?.({ type: 'spend', spends: supply });
  }
  state.stalemate = isStalemate(config, state);
}

/** A branch gives its damage as chances, so what `resolve` rolls for it is thrown away. */
const BLANK_DICE: Dice = { roll: () => 0 };
const NO_DAMAGE = [1];

function copyState({ attacker, position, penalty, health, used, facts, stalemate }: State): State {
  return {
    turns: 0,
    attacker,
    health: [...health],
    position,
    penalty: [...penalty],
    used: used.map((counts) => ({ ...counts })),
    facts: { ...facts },
    conceded: null,
    stalemate,
  };
}

/** What can come of an attack, or of standing firm: the miss, then the hit. */
export function branches(config: Config, state: State, choices: readonly string[]): Branch<State>[] {
  const { attacker, health } = state;
  const target = 1 - attacker;
  const branch = (hit: boolean, chance: number, damage: readonly number[]): Branch<State> => {
    const next = copyState(state);
    resolve(config, next, choices, BLANK_DICE, undefined, hit);
    next.health[target] = health[target];
    return { chance, state: next, target, damage };
  };
  const attack = config.maneuvers[choices[attacker]];
  if (attack?.kind !== 'attack') return [branch(false, 1, NO_DAMAGE)];
  const defense = defenseOf(config, choices[target]);
  const chance = chanceToHit(config, state, attacker, attack, defense);
  return [branch(false, 1 - chance, NO_DAMAGE), branch(true, chance, damageChances(config, target, attack, defense))];
}

export function situationKey(config: Config, { attacker, position, penalty, used, facts, stalemate }: State): string {
  let key = `${attacker} ${position} ${penalty[0]} ${penalty[1]} ${stalemate}`;
  for (const id in config.maneuvers) {
    const { uses, when, supply } = config.maneuvers[id];
    if (uses) key += ` ${used[0][id]} ${used[1][id]}`;
    if (when) key += ` ${!facts[when]}`;
    if (supply) key += ` ${facts[supply]}`;
  }
  return key;
}
