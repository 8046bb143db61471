import type { Dice } from '../../kernel/dice';
import type { Seat } from '../../kernel/fighter';
import { rollTotal } from '../../kernel/notation';
import type { Emit } from '../../kernel/fight';
import { damageDone } from './damage';
import { defenseOf, HOLD } from './maneuvers';
import { backedUp, isCornered } from './room';
import { isStalemate } from './stalemate';
import { attackBonus, defenseBonus, rollToHit } from './to-hit';
import type { Attack, Config, Defense, Event, Item, Maneuver, State, Workings } from './types';

/** `forcedHit` settles the roll to hit beforehand, for those who look ahead. */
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
  else trade(config, state, action as Attack, defenseOf(config, choices[1 - attacker]), dice, emit, forcedHit);
  state.attacker = 1 - attacker;
  state.turns++;
}

function trade(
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
  const workings: Workings | undefined = emit && { attackFaces: [], defenseFaces: [], damageFaces: [], score: 0 };
  const wasCornered = isCornered(config, state, defender);
  const offBalance = state.penalty[attacker];
  const toAttack = attackBonus(config, state, attacker, attack);
  const toDefend = defenseBonus(config, state, defender, defense);

  const hit = forcedHit ?? rollToHit(config, attacker, toAttack, toDefend, dice, workings);
  const damage = hit ? damageDone(config, defender, defense, rollTotal(attack.damage, dice, workings?.damageFaces)) : 0;
  state.health[defender] = Math.max(0, state.health[defender] - damage);
  state.position = backedUp(config, state.position, defender, defense.step + (hit ? attack.push : 0));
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
    ...(workings as Workings),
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
