import type { Seat } from '../../core/fighter';
import type { Tactics } from '../../core/tactics';
import { foretell, type Note } from './habits';
import { foesOf } from './options';
import { readPick } from './pick';
import { budgetOf, factorOf, paidFor, penaltyOf, sidesOf } from './powers';
import { actOf } from './round';
import { meet, STANCES } from './stances';
import type { Act, Pick, StanceEvent, View } from './types';

type Memory = Record<Seat, Note[]>;

const ROUNDS_REMEMBERED = 20;

// What things are worth, in HP.
const KNOCKOUT = 1.5;
const BONUS = 0.25;
const POWER = 1;
const HEALING = 0.6;
const DISARM = 0.7;
/** Defend loses this much, times the square of the rounds it has been held, so that no standoff lasts. */
const IMPATIENCE = 0.02;
/** Picks this close in worth are mixed, so that shrewd has no habit of its own. */
const BLUR = 0.1;

/** The chances of a lower, an equal and a higher total. */
function chancesOfLead(sides: number, theirSides: number, edge: number): number[] {
  const atMost = (total: number): number => Math.max(0, Math.min(theirSides, total)) / theirSides / sides;
  let [higher, notLower] = [0, 0];
  for (let total = 1 + edge; total <= sides + edge; total++) {
    higher += atMost(total - 1);
    notLower += atMost(total);
  }
  return [1 - notLower, notLower - higher, higher];
}

/** A knockout in a crowd helps everyone left, so its worth is shared. This also tempers a pile-on. */
const harm = (damage: number, hp: number, sharers: number): number => (damage < hp ? damage : hp + KNOCKOUT / sharers);

/** Returns what a pick is worth this round, with its die still to roll or showing `face`. */
function appraiser(
  { rules, fighters }: View,
  seat: Seat,
  memory: Memory | null,
): (pick: Pick, face?: number) => number {
  const me = fighters[seat];
  const foes = foesOf(fighters, seat);
  const beliefs = foes.map((foe) => foretell(memory?.[foe] ?? [], Math.sign(fighters[foe].bonus)));
  // EP is worth nothing to the fallen, so it is spent more freely as the end nears.
  const price = POWER * Math.min(1, (me.hp + 1) / (2 * me.ep));
  const held = (memory?.[seat] ?? []).reduce((rounds, [stance]) => (STANCES[stance] === 'defend' ? rounds + 1 : 0), 0);

  return ({ stance, targets, powers }, face) => {
    const factor = factorOf(powers);
    const healed = powers.includes('heal') ? rules['heal-hp'] : 0;
    let worth = healed * HEALING - powers.length * price - (stance === 'defend' ? IMPATIENCE * held ** 2 : 0);
    foes.forEach((foe, f) => {
      const them = fighters[foe];
      const feared = budgetOf(rules, them) ? factorOf(them.sheet.powers) : 1;
      const aimed = foe === targets[0] ? powers : [];
      const disarms = aimed.includes('disarm') ? rules['disarm-penalty'] : 0;
      const edge = me.bonus - penaltyOf(rules, me) - them.bonus + penaltyOf(rules, them) + disarms + (face ?? 1) - 1;
      const chances = chancesOfLead(face ? 1 : sidesOf(rules, powers, []), sidesOf(rules, [], aimed), edge);
      if (disarms) worth += DISARM;
      STANCES.forEach((theirs, s) =>
        chances.forEach((chance, c) => {
          const [dealt, earned] = meet(rules, stance, theirs, c - 1, targets.length > 1);
          const [taken, given] = meet(rules, theirs, stance, 1 - c);
          const gain = targets.includes(foe) ? harm(dealt * factor, them.hp, foes.length) + earned * factor * BONUS : 0;
          // In a crowd, each foe is as likely to be aiming at anyone else.
          const loss = (harm(taken * feared, me.hp + healed, 1) + given * BONUS) / foes.length;
          worth += beliefs[f][s] * chance * (gain - loss);
        }),
      );
    });
    return worth;
  };
}

export const shrewd: Tactics<View, StanceEvent, Memory> = {
  observe(memory, event) {
    if (event.type !== 'round') return memory;
    const notes: Memory = {};
    for (const { seat, stance, targets, bonus } of event.acts) {
      const met = (actOf(event.acts, targets[0]) as Act).stance;
      const note: Note = [STANCES.indexOf(stance), STANCES.indexOf(met), Math.sign(bonus)];
      notes[seat] = [...(memory?.[seat] ?? []), note].slice(-ROUNDS_REMEMBERED);
    }
    return notes;
  },

  weigh(view, options, memory) {
    const { own, rules } = view;
    const seat = view.seat as Seat;
    if (view.phase === 'level') {
      // A refill is worth more the later it comes, so it waits until a doubled All-Out could fell it.
      const wanted = view.fighters[seat].hp > 2 * rules['all-out-damage'] ? 'later' : 'hp';
      return options.map((option) => Number(option === wanted));
    }
    const worthOf = appraiser(view, seat, memory);
    const worths = options.map((option) => {
      if (own) {
        const powers = paidFor(own.powers);
        return option === 'reroll'
          ? worthOf({ ...own, powers: [...powers, option] })
          : worthOf({ ...own, powers }, own.face);
      }
      const pick = readPick(option);
      const powers = paidFor(pick.powers);
      // It weighs one power at a time, and much prefers to see its die, which is free.
      return powers.length > 1
        ? -Infinity
        : worthOf({ ...pick, powers }) + (pick.powers.length - powers.length) * 2 * BLUR;
    });
    const best = Math.max(...worths);
    return worths.map((worth) => Math.exp((worth - best) / BLUR));
  },
};
