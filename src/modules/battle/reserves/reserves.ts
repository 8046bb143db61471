import { HEALTH, isRemaining, isStanding } from '../../../character/character';
import type { Seat } from '../../../kernel/fighter';
import type { Choice } from '../../../kernel/screen';
import type { Battle, FieldRule } from '../rulebook';
import { anyFoeOf } from '../turn/battle-scene';
import { hasRoom } from '../turn/enter';
import type { Battler, Config, State } from '../types';
import { isSwap, seatIn, SWAP } from './swap';

const isReserve = ({ side, presence }: Battler): boolean => !side && presence === 'waiting';

const readySeats = ({ fighters }: State): Seat[] =>
  fighters.flatMap((fighter, seat) => (isReserve(fighter) && isRemaining(fighter) ? seat : []));

export function reserves({ entrants }: Config, active: number): FieldRule {
  const listed = new Set(entrants.flatMap(({ kind, side }) => (side ? [] : kind)));
  /** One who was summoned, or has changed sides, takes up no place, and so has none to give. */
  const holdsPlace = ({ side, kind, presence }: Battler): boolean => !side && presence === 'in' && listed.has(kind);

  function fillPlaces({ state, emit }: Battle): void {
    const placed = state.fighters.filter(holdsPlace);
    const fallen = placed.filter((fighter) => !isStanding(fighter));
    if (state.ending || (!fallen.length && placed.length >= active)) return;
    let held = placed.length;
    for (const seat of readySeats(state)) {
      if (held - fallen.length >= active || !hasRoom(state, 0)) break;
      state.fighters[seat].presence = 'in';
      held++;
      emit?.({ type: 'steps-in', actor: seat, target: anyFoeOf(state, seat) });
    }
    // The fallen whose places are taken join the reserves, and so wait if they are raised.
    for (const fighter of fallen.slice(0, Math.max(0, held - active))) fighter.presence = 'waiting';
  }

  return {
    settle: fillPlaces,
    options: (_, state, seat, usual) =>
      holdsPlace(state.fighters[seat]) ? [...usual, ...readySeats(state).map((each) => SWAP + each)] : usual,
    take({ state, emit }, actor, option) {
      if (!isSwap(option)) return false;
      const target = seatIn(option);
      state.fighters[actor].presence = 'waiting';
      state.fighters[target].presence = 'in';
      emit?.({ type: 'swaps', actor, target });
      return true;
    },
    show({ cards, choices }, _, { fighters }, wording, legal) {
      fighters.forEach((fighter, seat) => isReserve(fighter) && (cards[seat].benched = true));
      const swaps = legal.filter(isSwap).map((option): Choice => {
        const { label: stat, value, max } = cards[seatIn(option)].meters[HEALTH];
        return {
          option,
          label: wording.say('swap', { name: wording.object(seatIn(option)) }),
          figure: wording.say('swap.figure', { stat, value, max }),
          hint: wording.say('swap.hint'),
          group: wording.say('swaps'),
        };
      });
      choices.push(...swaps);
    },
    describe: (event, wording) =>
      event.type === 'swaps' ? { moments: [], summary: [wording.fact('swaps', event)] } : undefined,
    rules: (wording, { fighters }) => [fighters.some(isReserve) && wording.say('rules.reserves', { count: active })],
  };
}
