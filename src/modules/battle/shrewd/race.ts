/**
 * How a battle stands, as a race: each side wears the other down, felling first those who do the most harm for their
 * Health. The figures come from the rules' own forecasts, so they hold for any maneuver that an author writes.
 */
import { HEALTH, isRemaining, isStanding, type ActiveStatus } from '../../../character/character';
import type { Formula } from '../../../character/rules';
import { scopeOf } from '../../../character/scope';
import { affinityTo, damageAfterAffinity, statusNamed, workingStatuses } from '../../../character/stats';
import { distributionOf, meanOf } from '../../../formula/distribution';
import type { Seat } from '../../../kernel/fighter';
import { copyState } from '../copy-state';
import { forecast } from '../forecast';
import type { Maneuver, Rulebook } from '../rulebook';
import { maneuverNamed, obstacleTo, repertoire, usesLeft } from '../turn/usable';
import type { Battler, State } from '../types';
import { shortcutsIn } from './shortcuts';

/** About how many more rounds a battle lasts. A status that lasts this long counts in full. */
const HORIZON = 4;
/** What is held back may never be needed, so it is worth less than its use now. */
const RESERVE = 0.6;
/** The last blow is mostly more than enough, which wastes about this much of a turn. */
const OVERKILL = 0.4;
/** Even a fighter who can do nothing is counted as a little danger. */
const LEAST_PACE = 0.05;
/** Against the clock, a reserve may never get to fight. Otherwise each has their go, and a swap only wastes a turn. */
const BENCHED = 0.25;
/** How far a fight's conditions count. The rest is the plain race, which rewards clearing the way to a mark. */
const BY_GOALS = 0.8;

interface KnownDamage {
  maneuver: Maneuver;
  mine: Battler['statuses'];
  theirs: Battler['statuses'];
  mean: number;
}

/** By foe, the damage that a fighter does each round when going for them; and the Health that they can yet save. */
interface Power {
  pace: number[];
  reserve: number;
}

function sumOf(figures: number[], start: number = 0): number {
  let sum = start;
  for (const figure of figures) sum += figure;
  return sum;
}

/** The turns between uses of a maneuver. */
function waitOf({ cooldown, effects }: Maneuver): number {
  let wait = cooldown;
  for (const { worth } of effects) wait += worth.turnsBetweenUses ?? 0;
  return wait;
}

export class Race {
  /**
   * By actor and target. Forecasts hold for as long as both fighters' statuses are the same lists, which looking ahead
   * seldom changes.
   */
  private readonly known: KnownDamage[][][] = [];
  private readonly stripped = new Map<Battler['statuses'], Battler['statuses']>();

  /** `side` is the one whose standing is wanted. */
  constructor(
    private readonly book: Rulebook,
    private readonly side: number,
  ) {}

  private forecast(state: State, actor: Seat, target: Seat, maneuver: Maneuver): number {
    const { book } = this;
    let mean = 0;
    const add = (each: Maneuver): number =>
      (mean += forecast({ book, state, pair: [actor, target], maneuver: each, answeredHarm: 0 }).mean * each.hits);
    if (maneuver.hostile) add(maneuver);
    for (const id of maneuver.follows) {
      const next = maneuverNamed(book, id);
      if (next.hostile && (next.isFree || !obstacleTo(book, state, state.fighters[actor], next))) add(next);
    }
    return mean;
  }

  private meanDamage(state: State, actor: Seat, target: Seat, maneuver: Maneuver): number {
    const mine = state.fighters[actor].statuses;
    const theirs = state.fighters[target].statuses;
    const known = ((this.known[actor] ??= [])[target] ??= []);
    for (const each of known)
      if (each.maneuver === maneuver && each.mine === mine && each.theirs === theirs) return each.mean;
    const mean = this.forecast(state, actor, target, maneuver);
    known.push({ maneuver, mine, theirs, mean });
    return mean;
  }

  private mean(state: State, fighter: Battler, formula: Formula | undefined): number {
    if (!formula) return 0;
    return Math.max(0, formula.fixed ?? meanOf(distributionOf(formula, scopeOf(this.book, state, fighter))));
  }

  /** How many more of a fighter's turns a status is likely to last, as far as the horizon. */
  private turnsLeft(state: State, fighter: Battler, { id, turns }: ActiveStatus): number {
    let left = Math.min(turns || HORIZON, HORIZON);
    for (const each of this.book.statusEffects[id])
      left = Math.min(left, Math.round(each.meanTurns(scopeOf(this.book, state, fighter))));
    return left;
  }

  /** How many more times a fighter can pay for it. */
  private timesLeft(state: State, fighter: Battler, maneuver: Maneuver): number {
    if (maneuver.when && /locked|unready/.test(obstacleTo(this.book, state, fighter, maneuver) ?? '')) return 0;
    let times = usesLeft(state, fighter, maneuver);
    for (const { stat, amount } of maneuver.costs)
      times = Math.min(times, Math.floor(fighter.pools[stat] / (this.mean(state, fighter, amount) || 1)));
    return Math.max(0, times);
  }

  /** A stun that is ready can foil an announced blow, so it is worth the heaviest that these foes can wind up. */
  private foiling(state: State, seat: Seat, foes: Seat[], { id, effects }: Maneuver): number {
    const { book } = this;
    const stuns = effects.some(({ worth }) => worth.statuses?.some((status) => statusNamed(book, status).skip));
    if (!stuns || state.fighters[seat].cooling[id]) return 0;
    // Kept back now, it would come too late.
    if (foes.some((foe) => state.fighters[foe].windup)) return 0;
    let heaviest = 0;
    for (const foe of foes) {
      for (const theirs of repertoire(book, state, state.fighters[foe]))
        if (theirs.windup && theirs.hostile && theirs.damage)
          heaviest = Math.max(heaviest, this.meanDamage(state, foe, seat, theirs));
    }
    return heaviest;
  }

  private powerOf(state: State, seat: Seat, foes: Seat[]): Power {
    const fighter = state.fighters[seat];
    const usual = foes.map(() => 0);
    const extra = usual.slice();
    const means = usual.slice();
    let reserve = 0;
    let foiled = 0;
    const maneuvers = repertoire(this.book, state, fighter);
    // What is limited counts by how far it beats the rest, so the rest comes first.
    for (let pass = 0; pass < 2; pass++) {
      for (const maneuver of maneuvers) {
        if (!pass ? maneuver.cooldown : maneuver.isFree) continue;
        const times = this.timesLeft(state, fighter, maneuver);
        const wait = waitOf(maneuver);
        const limited = times < Infinity || wait > 0;
        if (!times || limited !== pass > 0) continue;
        if (!maneuver.hostile && times < Infinity)
          reserve += Math.min(times, 2) * this.mean(state, fighter, maneuver.healing);
        if (maneuver.hostile && limited) foiled = Math.max(foiled, this.foiling(state, seat, foes, maneuver));
        if (!(maneuver.hostile && maneuver.damage) && !maneuver.follows.length) continue;
        const share = Math.min(1 / (1 + wait), (RESERVE * times) / HORIZON);
        for (let place = 0; place < foes.length; place++)
          means[place] = this.meanDamage(state, seat, foes[place], maneuver) / (1 + maneuver.windup);
        const splash = maneuver.target === 'all-foes' ? sumOf(means) : 0;
        for (let place = 0; place < foes.length; place++) {
          const worth = splash ? (means[place] + splash) / 2 : means[place];
          if (limited) extra[place] = Math.max(extra[place], (worth - usual[place]) * share);
          else usual[place] = Math.max(usual[place], worth);
        }
      }
    }
    let awake = 1;
    for (const [{ skip }] of workingStatuses(this.book, state, fighter))
      awake *= 1 - Math.min(1, this.mean(state, fighter, skip) / 100);
    for (let place = 0; place < foes.length; place++) usual[place] = (usual[place] + extra[place]) * awake;
    return { pace: usual, reserve: (reserve * 0.5 + foiled) * RESERVE };
  }

  /** Health as it will be once poisons, regeneration and announced blows have acted, with what counters are worth. */
  private healthToCome(state: State): number[] {
    const health = state.fighters.map(({ pools }) => pools[HEALTH]);
    state.fighters.forEach((fighter, seat) => {
      if (!isRemaining(fighter)) return;
      if (this.book.field.some((rule) => rule.isLeaving?.(this.book, state, fighter))) health[seat] = 0;
      for (const { effect, value } of fighter.counters) health[seat] += value * this.book.counters[effect].worth;
      const working = workingStatuses(this.book, state, fighter);
      for (const [{ damage, type, heal }, active] of working) {
        if (!damage && !heal) continue;
        const harm = damageAfterAffinity(
          this.mean(state, fighter, damage),
          affinityTo(scopeOf(this.book, state, fighter), type),
        );
        health[seat] +=
          (this.mean(state, fighter, heal) - harm) * active.stacks * this.turnsLeft(state, fighter, active) * 0.8;
      }
      const { windup } = fighter;
      if (!windup || working.some(([{ skip }]) => skip)) return;
      const maneuver = maneuverNamed(this.book, windup.maneuver);
      state.fighters.forEach((other, target) => {
        if (
          other.side === fighter.side ||
          !isRemaining(other) ||
          (maneuver.target === 'foe' && target !== windup.target)
        )
          return;
        // Its user does nothing else meanwhile, which their pace does not know.
        health[target] -=
          this.meanDamage(state, seat, target, maneuver) *
          (fighter.side === this.side ? 1 / (1 + maneuver.windup) : 0.8);
      });
    });
    return health.map((left, seat) => Math.max(left, state.fighters[seat].pools[HEALTH] / 10));
  }

  private lead(state: State, health: number[]): number {
    const seats: Seat[][] = [[], []];
    state.fighters.forEach((fighter, seat) => isRemaining(fighter) && seats[fighter.side].push(seat));
    const powers = seats.map((own, side) => own.map((seat) => this.powerOf(state, seat, seats[1 - side])));
    const shortcuts = shortcutsIn(this.book, state, seats);
    if (shortcuts && shortcuts[1].rounds < Infinity)
      powers[0].forEach((power, place) => {
        if (!isStanding(state.fighters[seats[0][place]])) power.pace = power.pace.map((pace) => pace * BENCHED);
      });
    const strain = seats.map((own, side) => {
      const foes = seats[1 - side].map((foe, place) => {
        const pace = powers[side].reduce((sum, power) => sum + power.pace[place], LEAST_PACE);
        const { pace: theirs, reserve } = powers[1 - side][place];
        const threat = sumOf(theirs, LEAST_PACE) / theirs.length;
        return { foe, rounds: (health[foe] + reserve) / pace + OVERKILL / own.length, threat };
      });
      foes.sort((a, b) => a.rounds / a.threat - b.rounds / b.threat);
      let [rounds, taken] = [0, 0];
      for (const foe of foes) taken += foe.threat * (rounds += foe.rounds);
      const stamina = own.map((seat, place) => health[seat] + powers[side][place].reserve);
      const whole = sumOf(stamina);
      if (!shortcuts) return taken / whole;
      const { marks, rounds: toLast } = shortcuts[side];
      const soonest = Math.min(toLast, ...foes.flatMap(({ foe, rounds }) => (marks.includes(foe) ? rounds : [])));
      const takenByThen = Math.min(taken, soonest * foes.reduce((sum, { threat }) => sum + threat, 0));
      const weakest = Math.min(whole, ...stamina.filter((_, place) => shortcuts[1 - side].marks.includes(own[place])));
      return (taken / whole) ** (1 - BY_GOALS) * (takenByThen / weakest) ** BY_GOALS;
    });
    return Math.log(strain[1 - this.side] / strain[this.side]) / 2;
  }

  /** The same state, less the statuses that will have ended within so many turns. */
  private after(state: State, turns: number): State {
    const later = copyState(state);
    later.fighters.forEach((copy, seat) => {
      const fighter = state.fighters[seat];
      const lasting = fighter.statuses.filter((active) => this.turnsLeft(state, fighter, active) > turns);
      if (lasting.length === fighter.statuses.length) return;
      const kept = this.stripped.get(fighter.statuses);
      copy.statuses = kept?.length === lasting.length ? kept : lasting;
      this.stripped.set(fighter.statuses, copy.statuses);
    });
    return later;
  }

  /** From 0 to 1, how well placed the side is. */
  standingIn(state: State): number {
    if (state.ending) return state.ending.side === null ? 0.5 : Number(state.ending.side === this.side) * 2 - 0.5;
    const health = this.healthToCome(state);
    // A bit for each number of turns after which a status ends.
    let ends = 1 << HORIZON;
    for (const fighter of state.fighters)
      for (const active of fighter.statuses) ends |= 1 << this.turnsLeft(state, fighter, active);
    // The lead is the mean of the stretches between one status ending and the next.
    let lead = 0;
    for (let from = 0, to = 1; to <= HORIZON; to++) {
      if (!(ends & (1 << to))) continue;
      lead += (Math.exp(-this.lead(from ? this.after(state, from) : state, health)) * (to - from)) / HORIZON;
      from = to;
    }
    return 1 / (1 + lead);
  }
}
