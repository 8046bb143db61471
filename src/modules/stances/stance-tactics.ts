import type { Seat } from '../../kernel/fighter';
import { required } from '../../kernel/mistake';
import { softmax, type Tactics } from '../../kernel/tactics';
import { budgetOf, factorOf, meet, paidFor, penaltyOf, readPick, sidesOf, STANCES, targetsOf } from './picks';
import type { Event, PowerId, Stance, View } from './stance-types';
import { foesOf } from './standings';

/** A stance and one target uniformly and, in one round of three, one legal power. */
export const random: Tactics<View, Event, unknown> = {
  weigh({ phase, own }, options) {
    if (phase === 'level') return options.map((option) => Number(option !== 'later'));
    if (own) return options.map((option) => Number((option === 'reroll') === own.powers.includes('reroll')));

    const picks = options.map(readPick);
    // By target, as Disarm is legal against only some.
    const legalPowers: number[] = [];
    for (const { stance, targets, powers } of picks) {
      legalPowers[targets[0]] = (legalPowers[targets[0]] ?? 0) + Number(stance === 'defend' && powers.length === 1);
    }
    return picks.map(({ targets, powers }) => {
      const count = legalPowers[targets[0]];
      if (targets.length > 1 || powers.length > 1) return 0;
      return powers.length ? 1 / count : count ? 2 : 3;
    });
  },
};

/** One round of one fighter: their stance, their target's (both by index), and 1 if they carried a bonus into it. */
type Observation = [stance: number, met: number, boosted: number];

/** The weight of a stance never yet seen, where each sighting weighs 1. It is small, as fights are short. */
const UNSEEN_COUNT = 0.12;
/** A fighter with a bonus is thought this much likelier to go All-Out. */
const BONUS_ALL_OUT_BIAS = 3;

/**
 * The chance of each stance next. Each model says that the stance follows from some cue, and is weighted by how
 * likely it makes the rounds so far.
 */
function predictStance(observations: readonly Observation[], boostedNow: number): number[] {
  const boosted = (round: number): number => observations[round]?.[2] ?? boostedNow;
  const models: [weight: number, cue: (round: number) => unknown][] = [
    // No cue comes twice, so this one stands for a fighter with no habit.
    [3, (round) => round],
    [2, () => 0],
    [1, (round) => observations[round - 1]?.[0]],
    [1, (round) => observations[round - 1]?.[1]],
    [1, boosted],
    [1, (round) => round % 3],
    [1, (round) => round % 4],
  ];
  const belief = [0, 0, 0];
  for (const [prior, cue] of models) {
    const seen = new Map<unknown, number[]>();
    let weight = prior;
    for (let round = 0; round <= observations.length; round++) {
      const counts = seen.get(cue(round)) ?? [
        UNSEEN_COUNT * (boosted(round) ? BONUS_ALL_OUT_BIAS : 1),
        UNSEEN_COUNT,
        UNSEEN_COUNT,
      ];
      seen.set(cue(round), counts);
      weight /= counts[0] + counts[1] + counts[2];
      if (round < observations.length) weight *= counts[observations[round][0]]++;
      else counts.forEach((count, stance) => (belief[stance] += weight * count));
    }
  }
  return belief.map((share) => share / (belief[0] + belief[1] + belief[2]));
}

type Memory = Record<Seat, Observation[]>;

const ROUNDS_REMEMBERED = 20;

// What things are worth, in HP.
const KNOCKOUT = 1.5;
const BONUS = 0.25;
const POWER = 1;
const HEALING = 0.6;
const DISARM = 0.7;
/** Defend loses this much, times the square of the rounds it has been held, so that no standoff lasts. */
const DEFEND_PENALTY = 0.02;
/** Picks this close in worth are mixed, so that shrewd has no habit of its own. */
const TEMPERATURE = 0.1;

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

/** A knockout in a crowd helps everyone left, so its worth is shared. This also keeps everyone from aiming at one. */
const valueOfDamage = (damage: number, hp: number, sharers: number): number =>
  damage < hp ? damage : hp + KNOCKOUT / sharers;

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
  for (const foe of foes) beliefs[foe] = predictStance(memory?.[foe] ?? [], Math.sign(fighters[foe].bonus));
  // EP is worth nothing once a fighter is out, so it is spent more freely at low HP.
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
          const gain =
            aim === NOT_AIMED ? 0 : valueOfDamage(dealt * factor, them.hp, foes.length) + earned * factor * BONUS;
          // In a crowd, each foe is as likely to be aiming at anyone else.
          const loss = (valueOfDamage(taken * feared, me.hp + healed, 1) + given * BONUS) / foes.length;
          worth += beliefs[foe][s] * chance * (gain - loss);
        }),
      );
      return worth;
    }

    // Thousands of picks in a crowd are made of a few meetings, so each is worked out once.
    const meetings: number[][] = [[], [], [], []];
    const base = healed * HEALING - powers.length * price - (stance === 'defend' ? DEFEND_PENALTY * held ** 2 : 0);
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
    const observations: Memory = {};
    for (const act of event.acts) {
      const { seat, stance, bonus } = act;
      const met = targetsOf(act, event.acts)[0].stance;
      const observation: Observation = [STANCES.indexOf(stance), STANCES.indexOf(met), Math.sign(bonus)];
      observations[seat] = [...(memory?.[seat] ?? []), observation].slice(-ROUNDS_REMEMBERED);
    }
    return observations;
  },

  weigh(view, options, memory) {
    const { own, rules } = view;
    const seat = required(view.seat);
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
      return ((appraisals[stance] ??= {})[paid[0]] ??= appraise(stance, paid))(targets) + peeks * 2 * TEMPERATURE;
    });
    return softmax(worths, TEMPERATURE);
  },
};
