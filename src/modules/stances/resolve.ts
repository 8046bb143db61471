import type { Dice } from '../../kernel/dice';
import type { Emit } from '../../kernel/fight';
import { refilled } from './levels';
import { waitingOn } from './options';
import { readPick } from './pick';
import { paidFor, sidesOf } from './powers';
import { openRound, reveal } from './round';
import type { Config, Event, Gain, State } from './types';

export function resolve(
  config: Config,
  state: State,
  choices: readonly string[],
  dice: Dice,
  emit?: Emit<Event>,
): void {
  const seats = waitingOn(config, state);

  if (state.phase === 'level') {
    for (const seat of seats) {
      if (choices[seat] === 'later') continue;
      const gain = choices[seat] as Gain;
      const fighter = state.fighters[seat];
      fighter.levels[gain]++;
      Object.assign(fighter, refilled(config, config.sheets[seat], fighter.levels));
      emit?.({ type: 'level', seat, gain, hp: fighter.hp, ep: fighter.ep });
    }
    state.phase = 'pick';
    return;
  }

  if (state.phase === 'pick') {
    const picks = seats.map((seat) => readPick(choices[seat]));
    state.secrets = picks.map(({ stance, targets, powers }, i) => {
      const seat = seats[i];
      const suffered = picks.flatMap((pick) => (pick.targets[0] === seat ? pick.powers : []));
      const sides = sidesOf(config.rules, powers, suffered);
      return { seat, stance, targets: [...targets], powers: [...powers], sides, face: dice.roll(1, sides) };
    });
    state.phase = 'reroll';
    if (waitingOn(config, state).length) return;
  }

  for (const secret of state.secrets) {
    secret.powers = paidFor(secret.powers);
    if (choices[secret.seat] !== 'reroll') continue;
    secret.powers.push('reroll');
    secret.first = secret.face;
    secret.face = dice.roll(1, secret.sides);
  }
  state.last = reveal(config, state);
  state.turns++;
  openRound(config, state);
  emit?.({ type: 'round', acts: state.last });
}
