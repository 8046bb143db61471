import type { Seat } from '../../kernel/fighter';
import { cached } from '../../kernel/memo';
import { required } from '../../kernel/mistake';
import type { Numbers } from './stance-numbers';
import type { Act, Duellist, PowerId, Stance, StancePick } from './stance-types';
import { foesOf } from './standings';

export const STANCES: readonly Stance[] = ['all-out', 'careful', 'defend'];

/** The stance that each one gets the better of. */
export const BEATS: Record<Stance, Stance> = { 'all-out': 'careful', careful: 'defend', defend: 'all-out' };

/** The table of meetings, read for one fighter, whose total is `lead` above their target's. */
export function meet(
  rules: Numbers,
  mine: Stance,
  theirs: Stance,
  lead: number,
  split: boolean = false,
): [damage: number, bonus: number] {
  const beats = BEATS[mine] === theirs;
  if (mine === 'defend')
    return [0, beats ? rules['defend-bonus'] : mine === theirs && lead > 0 ? rules['taunt-bonus'] : 0];
  const lands = beats || (mine === theirs && lead >= 0);
  return [
    lands ? rules[mine === 'careful' ? 'careful-damage' : split ? 'split-damage' : 'all-out-damage'] : 0,
    beats && mine === 'careful' ? rules['careful-bonus'] : 0,
  ];
}

interface Power {
  /** Multiplies the user's damage and bonus. */
  factor?: number;
  /** Steps the user's die up, or the target's down. */
  raises?: boolean;
  lowers?: boolean;
  allowed?(user: Duellist, target: Duellist): boolean;
  /** Runs at the reveal, before totals and damage. */
  apply?(user: Duellist, target: Duellist, seat: Seat, rules: Numbers): void;
}

export const wields = (fighter: Duellist): boolean => fighter.armed && !fighter.disarmedBy.length;

export const POWERS: Record<PowerId, Power> = {
  double: { factor: 2 },
  // Reroll is a phase of the round.
  reroll: {},
  hinder: { lowers: true },
  surge: { raises: true },
  disarm: {
    allowed: (_user, target) => wields(target),
    apply: (_user, target, seat) => target.disarmedBy.push(seat),
  },
  heal: {
    allowed: (user) => user.hp < user.maxHp,
    apply: (user, _target, _seat, rules) => (user.hp = Math.min(user.maxHp, user.hp + rules['heal-hp'])),
  },
};

export const POWER_IDS = Object.keys(POWERS) as PowerId[];

export const factorOf = (powers: readonly PowerId[]): number =>
  powers.reduce((factor, id) => factor * (POWERS[id].factor ?? 1), 1);

/** The die of a fighter who uses the powers `own`, and has the powers `suffered` aimed at them. */
export function sidesOf(rules: Numbers, own: readonly PowerId[], suffered: readonly PowerId[]): number {
  const raised = own.some((id) => POWERS[id].raises);
  return rules[raised === suffered.some((id) => POWERS[id].lowers) ? 'die' : raised ? 'surge-die' : 'hinder-die'];
}

export const penaltyOf = (rules: Numbers, fighter: Duellist): number =>
  fighter.disarmedBy.length ? rules['disarm-penalty'] : 0;

/** How many powers a fighter can pay for. */
export const budgetOf = (rules: Numbers, fighter: Duellist): number => Math.floor(fighter.ep / rules['power-cost']);

/** Asking to see the die costs nothing: Reroll is paid for only once it is used. */
export const paidFor = (powers: readonly PowerId[]): PowerId[] => powers.filter((id) => id !== 'reroll');

/** A pick as an option: "all-out 1,2 double heal". */
export function writePick({ stance, targets, powers }: StancePick): string {
  return [stance, targets, ...POWER_IDS.filter((id) => powers.includes(id))].join(' ');
}

function parsePick(option: string): StancePick {
  const [stance, targets, ...powers] = option.split(' ');
  return { stance: stance as Stance, targets: targets.split(',').map(Number), powers: powers as PowerId[] };
}

// Opponents read every option in every round, and there are only so many picks.
const picks = new Map<string, Readonly<StancePick>>();

/** The result is shared, so it must not be changed. */
export const readPick = (option: string): Readonly<StancePick> => cached(picks, option, parsePick);

/** Whoever is aimed at has a part in the round too. */
export const targetsOf = ({ targets }: Act, acts: readonly Act[]): Act[] =>
  targets.map((seat) => required(acts.find((act) => act.seat === seat)));

/** Each foe, with the powers that may be used while aiming at them. */
type Aims = [foe: Seat, powers: PowerId[]][];

function listPicks(aims: Aims, budget: number): string[] {
  return aims.flatMap(([foe, allowed]) => {
    let sets: PowerId[][] = [[]];
    for (const id of allowed) sets = sets.flatMap((set) => (set.length < budget ? [set, [...set, id]] : [set]));
    return sets.flatMap((powers) => [
      ...STANCES.map((stance) => writePick({ stance, targets: [foe], powers })),
      ...aims.flatMap(([second]) =>
        second === foe ? [] : writePick({ stance: 'all-out', targets: [foe, second], powers }),
      ),
    ]);
  });
}

// Eight fighters have thousands of picks each, and mostly the same ones as last round.
const pickLists = new Map<string, readonly string[]>();
const LISTS_KEPT = 200;

/** Every pick with at most `budget` of these powers. */
export function legalPicks(fighters: Duellist[], seat: Seat, powers: PowerId[], budget: number): readonly string[] {
  const aims: Aims = foesOf(fighters, seat).map((foe) => [
    foe,
    powers.filter((id) => budget && (POWERS[id].allowed?.(fighters[seat], fighters[foe]) ?? true)),
  ]);
  if (pickLists.size > LISTS_KEPT) pickLists.clear();
  return cached(pickLists, `${budget} ${aims}`, () => listPicks(aims, budget));
}
