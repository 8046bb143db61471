import type { Dice } from '../../kernel/dice';
import type { Seat } from '../../kernel/fighter';
import { highestTotal } from '../../kernel/notation';
import { damageDone } from './damage';
import { defenseOf } from './maneuvers';
import { options } from './options';
import { attackBonus, defenseBonus, rollToHit } from './to-hit';
import type { Attack, Config, State } from './types';

/** The attacker rolls their best; the defender all ones, or all sixes, which the `literal` reading turns on them. */
function loadedDice(defenderHigh: boolean): Dice {
  let rolls = 0;
  return { roll: (count, sides) => (!rolls++ || defenderHigh ? count * sides : count) };
}

function canHurtFrom(config: Config, state: State, attacker: Seat, only?: string): boolean {
  const defender = 1 - attacker;
  const defenses = only ? [only] : options(config, state, defender);
  return options(config, state, attacker).some((attackId) => {
    const attack = config.maneuvers[attackId] as Attack | undefined;
    if (attack?.kind !== 'attack') return false;
    return defenses.some((defenseId) => {
      const defense = defenseOf(config, defenseId);
      const toAttack = attackBonus(config, state, attacker, attack);
      const toDefend = defenseBonus(config, state, defender, defense);
      return (
        damageDone(config, defender, defense, highestTotal(attack.damage)) > 0 &&
        [false, true].some((high) => rollToHit(config, attacker, toAttack, toDefend, loadedDice(high)))
      );
    });
  });
}

/** Whether any luck, anywhere the pair can get to, lets this fighter do damage with what they have left. */
function canHurt(config: Config, state: State, attacker: Seat): boolean {
  const { attacks, defenses } = config.fighters[attacker];
  const moves = (ids: string[]): boolean =>
    ids.some((id) => {
      const maneuver = config.maneuvers[id];
      return maneuver.kind === 'attack' ? maneuver.push : maneuver.kind === 'defense' && maneuver.step;
    });
  const edge = Math.min(0, ...defenses.map((id) => defenseOf(config, id).penalty));
  const from = (position: number): boolean =>
    canHurtFrom(config, { ...state, attacker, position, penalty: [edge, edge] }, attacker);
  const other = config.fighters[1 - attacker];
  const wall = attacker ? -config.room : config.room;
  return (
    from(state.position) ||
    ((moves(attacks) || moves(other.defenses)) && (from(0) || from(wall))) ||
    ((moves(other.attacks) || moves(defenses)) && from(0))
  );
}

export function isStalemate(config: Config, state: State): boolean {
  return !canHurt(config, state, 0) && !canHurt(config, state, 1);
}

/** Whether each fighter has a defense that never runs out, and that stops all the other's attacks. */
export function isStandoff(config: Config, state: State): boolean {
  return [0, 1].every((attacker) =>
    config.fighters[1 - attacker].defenses.some((id) => {
      const { step, uses, supply } = defenseOf(config, id);
      return !step && uses === undefined && !supply && !canHurtFrom(config, { ...state, attacker }, attacker, id);
    }),
  );
}
