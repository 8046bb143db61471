import type { Seat } from '../../core/fighter';
import type { Tactics } from '../../core/tactics';
import { foretell, type Note } from './habits';
import { standingSeats } from './options';
import { readPick } from './pick';
import { budgetOf, factorOf, penaltyOf, POWERS, sidesOf } from './powers';
import { actOf } from './round';
import { meet, STANCES } from './stances';
import type { Act, Pick, StanceEvent, View } from './types';

const ROUNDS_REMEMBERED = 20;

// What things are worth, in HP.
const KNOCKOUT = 1.5;
const BONUS = 0.25;
const POWER = 0.55;
const DISARM = 0.4;
/** Picks this close in worth are mixed, so that shrewd has no habit of its own. */
const BLUR = 0.08;

/** The chances of a lower, an equal and a higher total. */
function chancesOfLead(sides: number, theirSides: number, edge: number): number[] {
  let [equal, higher] = [0, 0];
  for (let total = 1 + edge; total <= sides + edge; total++) {
    higher += Math.max(0, Math.min(theirSides, total - 1));
    equal += Number(total >= 1 && total <= theirSides);
  }
  const all = sides * theirSides;
  return [all - equal - higher, equal, higher].map((ways) => ways / all);
}

/** Returns what a pick is worth to `seat`, with its die still to roll or showing `face`. */
function appraiser(
  { rules, fighters, last }: View,
  seat: Seat,
  notes: Note[][],
): (pick: Pick, face?: number) => number {
  const me = fighters[seat];
  const foes = standingSeats(fighters).filter((foe) => foe !== seat);
  const beliefs = fighters.map(({ bonus }, foe) =>
    foes.includes(foe) ? foretell(notes[foe] ?? [], Number(bonus > 0)) : [],
  );
  const harm = (damage: number, hp: number): number => (damage < hp ? damage : hp + KNOCKOUT);

  return ({ stance, targets, powers }, face) => {
    const factor = factorOf(powers);
    const healed = powers.includes('heal') ? rules['heal-hp'] : 0;
    // EP is worth nothing to the fallen, so it is spent more freely as the end nears.
    let worth = healed * 0.6 - powers.length * POWER * Math.min(1, (me.hp + 1) / (2 * me.ep));
    for (const foe of foes) {
      const them = fighters[foe];
      const before = actOf(last, foe);
      // A foe is expected to use the same powers on the same target as before.
      const theirPowers = before?.powers.slice(0, budgetOf(rules, them)) ?? [];
      const threat = (Number(before?.targets.includes(seat) ?? 1 / foes.length) + 1 / foes.length) / 2;
      const aimed = foe === targets[0] ? powers : [];
      const disarms = aimed.includes('disarm') ? rules['disarm-penalty'] : 0;
      const edge = me.bonus - penaltyOf(rules, me) - them.bonus + penaltyOf(rules, them) + disarms;
      const chances = chancesOfLead(
        face ? 1 : sidesOf(rules, powers, []),
        sidesOf(rules, theirPowers, aimed),
        edge + (face ?? 1) - 1,
      );
      worth += disarms && DISARM * threat;
      STANCES.forEach((theirs, i) =>
        chances.forEach((chance, j) => {
          const [dealt, earned] = meet(rules, stance, theirs, j - 1, targets.length > 1);
          const [taken, given] = meet(rules, theirs, stance, 1 - j);
          const gain = targets.includes(foe) ? harm(dealt * factor, them.hp) + earned * factor * BONUS : 0;
          const loss = harm(taken * factorOf(theirPowers), me.hp + healed) + given * BONUS * threat;
          worth += beliefs[foe][i] * chance * (gain - loss * threat);
        }),
      );
    }
    return worth;
  };
}

export const shrewd: Tactics<View, StanceEvent, Note[][]> = {
  observe(memory, event) {
    if (event.type !== 'round') return memory;
    // Everyone acts in the first round, so the list has no gaps unless someone gave up before it.
    const notes = [...(memory ?? [])];
    for (const { seat, stance, targets, bonus } of event.acts) {
      const met = (actOf(event.acts, targets[0]) as Act).stance;
      const note: Note = [STANCES.indexOf(stance), STANCES.indexOf(met), Number(bonus > 0)];
      notes[seat] = [...(notes[seat] ?? []), note].slice(-ROUNDS_REMEMBERED);
    }
    return notes;
  },

  weigh(view, options, memory) {
    const { own, rules } = view;
    const seat = view.seat as Seat;
    const me = view.fighters[seat];
    if (view.phase === 'level') {
      // A refill is worth most at the last safe moment.
      const safe = me.hp > 2 * rules['all-out-damage'];
      return options.map((option) => Number(option === (safe ? 'later' : 'hp')));
    }
    const worthOf = appraiser(view, seat, memory ?? []);
    if (own) {
      const powers = own.powers.filter((id) => id !== 'reroll');
      const better = worthOf({ ...own, powers: [...powers, 'reroll'] }) > worthOf({ ...own, powers }, own.face);
      return options.map((option) => Number((option === 'reroll') === better));
    }
    const worths = options.map((option) => {
      const pick = readPick(option);
      // Asking to see the die is free, so it always asks when it can. In a crowd it weighs only simple picks.
      const powers = pick.powers.filter((id) => id !== 'reroll');
      if (
        powers.length > (view.fighters.length > 2 ? 1 : 2) ||
        (pick.targets.length > 1 && powers.some((id) => !POWERS[id].factor))
      )
        return -Infinity;
      const asks = powers.length < pick.powers.length;
      if (!asks && me.sheet.powers.includes('reroll') && powers.length < budgetOf(rules, me)) return -Infinity;
      return worthOf({ ...pick, powers });
    });
    const best = Math.max(...worths);
    return worths.map((worth) => Math.exp((worth - best) / BLUR));
  },
};
