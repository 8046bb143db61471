import type { Seat } from '../../kernel/fighter';
import { factorOf, meet, penaltyOf, POWERS, wields } from './picks';
import type { Act, Config, State } from './stance-types';
import { mayLevel, standingSeats } from './standings';

/** Takes out those who fall together, and ends any Disarm of theirs. */
export function takeOut({ fighters }: State, seats: readonly Seat[]): void {
  const order = Math.max(...fighters.map(({ fell }) => fell)) + 1;
  for (const seat of seats) fighters[seat].fell = order;
  for (const fighter of fighters) fighter.disarmedBy = fighter.disarmedBy.filter((seat) => !seats.includes(seat));
}

export function startRound(config: Config, state: State): void {
  state.secrets = [];
  state.phase = standingSeats(state.fighters).some((seat) => mayLevel(config, state, seat)) ? 'level' : 'pick';
}

/** Reveals the round. Each step is done for everyone before the next, so no seat has an edge. */
export function reveal({ rules }: Config, state: State): Act[] {
  const { fighters, secrets } = state;
  for (const secret of secrets) {
    const { seat, targets, powers } = secret;
    const { hp } = fighters[seat];
    fighters[seat].ep -= powers.length * rules['power-cost'];
    for (const id of powers) POWERS[id].apply?.(fighters[seat], fighters[targets[0]], seat, rules);
    if (fighters[seat].hp > hp) secret.healed = fighters[seat].hp - hp;
  }

  const bySeat: Act[] = [];
  const acts = secrets.map((secret): Act => {
    const fighter = fighters[secret.seat];
    const { bonus, hp, maxHp } = fighter;
    const penalty = penaltyOf(rules, fighter);
    const total = secret.face + bonus - penalty;
    const fresh = { dealt: [], earned: 0, taken: 0, wields: wields(fighter), rearmed: false };
    return (bySeat[secret.seat] = Object.assign(secret, { bonus, penalty, total, hp, maxHp }, fresh));
  });

  const earn = (act: Act, bonus: number): number => (act.earned = Math.max(act.earned, bonus * factorOf(act.powers)));
  for (const act of acts) {
    act.dealt = act.targets.map((seat) => {
      const target = bySeat[seat];
      const [damage, bonus] = meet(rules, act.stance, target.stance, act.total - target.total, act.targets.length > 1);
      earn(act, bonus);
      // A defender is rewarded for any All-Out attack on them, wherever they were aiming.
      if (act.stance === 'all-out') earn(target, meet(rules, target.stance, act.stance, 0)[1]);
      const dealt = damage * factorOf(act.powers);
      target.taken += dealt;
      return dealt;
    });
  }

  for (const act of acts) {
    const fighter = fighters[act.seat];
    fighter.hp = act.hp = Math.max(0, act.hp - act.taken);
    fighter.bonus = act.earned;
    fighter.rounds++;
    fighter.disarmedBy = fighter.disarmedBy.filter((seat) => act.total <= bySeat[seat].total);
  }
  const fallen = acts.filter(({ hp }) => !hp).map(({ seat }) => seat);
  takeOut(state, fallen);
  for (const act of acts) act.rearmed = act.hp > 0 && !act.wields && wields(fighters[act.seat]);
  return acts;
}
