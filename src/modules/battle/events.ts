import type { Affinity, CharacterEvent } from '../../character/events';
import type { FightEvent } from '../../kernel/fight';
import type { Seat } from '../../kernel/fighter';
import type { BlowVerdict } from './types';

interface BlowEvent {
  type: 'blow';
  actor: Seat;
  target: Seat;
  maneuver: string;
  verdict: BlowVerdict;
  hit: boolean;
  critical: boolean;
  /** The harm done, after all that lessens it, but counting what was more than enough. */
  damage: number;
  /** The same before `affinity`. */
  harm: number;
  affinity?: Affinity;
  /** The target's, afterwards. */
  health: number;
  maximum: number;
}

export type BattleEvent = FightEvent &
  (
    | CharacterEvent
    | BlowEvent
    | { type: 'opening'; actor: Seat; target: Seat; foes: Seat[] }
    | {
        type: 'turn' | 'wait' | 'flees' | 'caught' | 'leaves' | 'steps-in' | 'changes-side' | 'swaps' | 'runs';
        actor: Seat;
        target: Seat;
      }
    | {
        type: 'use';
        actor: Seat;
        target: Seat;
        maneuver: string;
        reaction: boolean;
        forestalls?: Pick<BlowEvent, 'actor' | 'target' | 'maneuver' | 'harm'>;
      }
    | { type: 'windup'; actor: Seat; target: Seat; maneuver: string; turns: number }
    | { type: 'foiled'; actor: Seat; maneuver: string }
    | { type: 'clash'; actor: Seat; target: Seat; totals: [number, number] }
    | { type: 'covers'; actor: Seat; target: Seat }
    | { type: 'reworked'; actor: Seat; maneuver: string; worked: boolean; from: number; to: number }
    | { type: 'skips'; actor: Seat; target: Seat; status: string }
    | { type: 'summons'; actor: Seat; target: Seat; maneuver?: string }
    | { type: 'spend' | 'drop' }
  );
