import type { Seat } from '../../kernel/fighter';
import type { Tactics } from '../../kernel/tactics';
import { foretell, type Note } from './habits';
import { foesOf } from './options';
import { readPick } from './pick';
import { budgetOf, factorOf, paidFor, penaltyOf, sidesOf } from './powers';
import { actOf } from './round';
import { meet, STANCES } from './stances';
import type { Act, Event, PowerId, Stance, View } from './types';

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

/** How a pick is aimed at one foe. */
const [NOT_AIMED, ALONE, SPLIT_FIRST, SPLIT_SECOND] = [0, 1, 2, 3];

/** What a stance and its powers are worth against these targets. */
type Appraisal = (targets: readonly Seat[]) => number;

/** Returns what a pick is worth this round, with its die still to roll or showing `face`. */
function appraiser(
  { rules, fighters }: View,
  seat: Seat,
  memory: Memory | null,
): (stance: Stance, powers: PowerId[], face?: number) => Appraisal {
  const me = fighters[seat];
  const foes = foesOf(fighters, seat);
  const beliefs: number[][] = [];
  for (const foe of foes) beliefs[foe] = foretell(memory?.[foe] ?? [], Math.sign(fighters[foe].bonus));
  // EP is worth nothing to the fallen, so it is spent more freely as the end nears.
  const price = POWER * Math.min(1, (me.hp + 1) / (2 * me.ep));
  const held = (memory?.[seat] ?? []).reduce((rounds, [stance]) => (STANCES[stance] === 'defend' ? rounds + 1 : 0), 0);

  return (stance, powers, face) => {
    const factor = factorOf(powers);
    const healed = powers.includes('heal') ? rules['heal-hp'] : 0;
    const sides = face ? 1 : sidesOf(rules, powers, []);

    function meeting(foe: Seat, aim: number): number {
      const them = fighters[foe];
      const feared = budgetOf(rules, them) ? factorOf(them.sheet.powers) : 1;
      const aimed = aim === ALONE || aim === SPLIT_FIRST ? powers : [];
      const disarms = aimed.includes('disarm') ? rules['disarm-penalty'] : 0;
      const edge = me.bonus - penaltyOf(rules, me) - them.bonus + penaltyOf(rules, them) + disarms + (face ?? 1) - 1;
      const chances = chancesOfLead(sides, sidesOf(rules, [], aimed), edge);
      let worth = disarms && DISARM;
      STANCES.forEach((theirs, s) =>
        chances.forEach((chance, c) => {
          const [dealt, earned] = meet(rules, stance, theirs, c - 1, aim > ALONE);
          const [taken, given] = meet(rules, theirs, stance, 1 - c);
          const gain = aim === NOT_AIMED ? 0 : harm(dealt * factor, them.hp, foes.length) + earned * factor * BONUS;
          // In a crowd, each foe is as likely to be aiming at anyone else.
          const loss = (harm(taken * feared, me.hp + healed, 1) + given * BONUS) / foes.length;
          worth += beliefs[foe][s] * chance * (gain - loss);
        }),
      );
      return worth;
    }

    // Thousands of picks in a crowd are made of a few meetings, so each is worked out once.
    const meetings: number[][] = [[], [], [], []];
    const base = healed * HEALING - powers.length * price - (stance === 'defend' ? IMPATIENCE * held ** 2 : 0);
    return ([first, second]) =>
      foes.reduce((worth, foe) => {
        const aim =
          foe === second ? SPLIT_SECOND : foe !== first ? NOT_AIMED : second === undefined ? ALONE : SPLIT_FIRST;
        return worth + (meetings[aim][foe] ??= meeting(foe, aim));
      }, base);
  };
}

export const shrewd: Tactics<View, Event, Memory> = {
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
    const appraise = appraiser(view, seat, memory);
    const appraisals: Record<string, Record<string, Appraisal>> = {};
    const worths = options.map((option) => {
      if (own) {
        const powers = paidFor(own.powers);
        const appraisal =
          option === 'reroll' ? appraise(own.stance, [...powers, option]) : appraise(own.stance, powers, own.face);
        return appraisal(own.targets);
      }
      // It weighs one power at a time, and much prefers to see its die, which is free.
      const { stance, targets, powers } = readPick(option);
      const peeks = Number(powers.includes('reroll'));
      if (powers.length - peeks > 1) return -Infinity;
      const paid = paidFor(powers);
      return ((appraisals[stance] ??= {})[paid[0]] ??= appraise(stance, paid))(targets) + peeks * 2 * BLUR;
    });
    const best = worths.reduce((most, worth) => Math.max(most, worth));
    return worths.map((worth) => Math.exp((worth - best) / BLUR));
  },
};
