/** What tells one state of a battle from another. It leaves out all that can no longer matter. */
import { HEALTH, isRemaining } from '../../../character/character';
import type { Formula } from '../../../character/rules';
import { everyPart, type Tree } from '../../../formula/syntax';
import type { Key } from '../../../kernel/explorable';
import { oncePerFight } from '../../../kernel/memo';
import type { Options } from '../../../kernel/options';
import { rulebookOf } from '../definitions/compile-rulebook';
import { EFFECTS } from '../effects';
import type { Rulebook } from '../rulebook';
import { rankOf } from '../turn/round';
import type { Battler, Config, ManeuverInPlay, State } from '../types';

const COMPARISON = /^([=!]=|[<>]=?)$/;
const NAMES_A_FIGHTER = /^(?!actor\.|target\.).*\./;
const FORGOTTEN = -1;
const COUNTER = -4;

/** The count past which no formula can tell one value of a counter from the next. */
function ceilingOf({ formulas }: Rulebook, counter: string): number {
  const isCounter = (tree: Tree): boolean => tree.type === 'name' && tree.name.replace(/^.*\./, '') === counter;
  const parts = formulas.flatMap(({ root }) => [...everyPart(root.tree)]);
  const bounds = parts.flatMap((part) =>
    part.type === 'call' && COMPARISON.test(part.operator) && part.parts.some(isCounter)
      ? part.parts.flatMap((side) => (side.type === 'number' ? Math.ceil(side.value) + 1 : []))
      : [],
  );
  return bounds.length < parts.filter(isCounter).length ? Infinity : Math.max(0, ...bounds);
}

/** Whether a fighter's formula comes to the same all through the fight. */
function isSteady(book: Rulebook, { names, asks, root }: Formula, within: number[] = []): boolean {
  const isSteadyStat = (stat: number): boolean =>
    stat >= book.pools &&
    !within.includes(stat) &&
    [...book.statuses.values()].every(({ boosts }) => boosts.every((boost) => boost.stat !== stat)) &&
    book.kinds.every(({ stats: { [stat]: source } }) => {
      return typeof source.value === 'number' || isSteady(book, source.value, [...within, stat]);
    });
  // A variable that the story is not asked for is one that the battle itself changes.
  return (
    [...everyPart(root.tree)].every((part) => part.type !== 'story' || asks.includes(part.expression)) &&
    names.every((name) => isSteadyStat(book.stats.findIndex(({ id }) => id === name)))
  );
}

const bringsFighters = (options: Options): boolean => EFFECTS.some((effect) => effect.names(options).fighters?.length);

class KeyWriter {
  private readonly codes = new Map<string, number>();
  /** By seat, in the state that is being written. Each is worked out only if the order is fixed. */
  private readonly ranks: number[] = [];
  private readonly lastRound: number;
  private readonly longestStreak: number;
  /** Then the dice of the order matter only for who goes before whom. */
  private readonly orderIsFixed: boolean;
  private readonly fallenMatter: boolean;
  /** The maneuvers that have a number of uses, and those that have a cooldown. */
  private readonly counted: string[];
  private readonly cooled: string[];

  constructor(private readonly book: Rulebook) {
    const maneuvers = [...book.maneuvers.values()];
    this.lastRound = ceilingOf(book, 'round');
    this.longestStreak = ceilingOf(book, 'streak');
    this.orderIsFixed =
      book.order.rollers.length > 0 &&
      isSteady(book, book.order) &&
      !Object.values(book.config.maneuvers).some(bringsFighters);
    this.fallenMatter =
      book.formulas.some(({ names }) => names.some((name) => NAMES_A_FIGHTER.test(name))) ||
      maneuvers.some(({ target }) => target === 'fallen-ally') ||
      book.config.entrants.some(({ kind, side }) => side && book.kinds[kind].stats.some(({ variable }) => variable));
    this.counted = maneuvers.flatMap(({ id, uses }) => (uses < Infinity ? id : []));
    this.cooled = maneuvers.flatMap(({ id, cooldown }) => (cooldown ? id : []));
  }

  private codeOf(text: string): number {
    let code = this.codes.get(text);
    if (code === undefined) this.codes.set(text, (code = this.codes.size));
    return code;
  }

  /** What was settled as a fighter entered. Their kind says which dice they keep, and how many. */
  private writeEntry({ kind, side, number, highest, kept }: Battler, key: Key): void {
    key.add(kind * 2 + side);
    if (this.fallenMatter) key.add(number);
    for (let pool = 0; pool < highest.length; pool++) key.add(highest[pool]);
    for (const stat in kept) if (stat !== 'order' || !this.orderIsFixed) for (const total of kept[stat]) key.add(total);
  }

  private mayAct(fighter: Battler): boolean {
    return this.fallenMatter || isRemaining(fighter);
  }

  /** A blow that waits for a reaction may be by, or on, one who has fallen. */
  private matters({ ending, action }: State, fighter: Battler): boolean {
    return !ending && (this.mayAct(fighter) || Boolean(action?.blows.length));
  }

  private writeHoldings(state: State, seat: number, key: Key): void {
    const { pools, used, statuses } = state.fighters[seat];
    this.writeEntry(state.fighters[seat], key);
    for (let pool = 0; pool < pools.length; pool++) key.add(pool === HEALTH ? Math.sign(pools[pool]) : pools[pool]);
    for (const id of this.counted) key.add(used[id] ?? 0);
    key.add(statuses.length);
    for (const { id, turns, stacks } of statuses) {
      key.add(this.codeOf(id));
      key.add(turns);
      key.add(stacks);
    }
  }

  /** How many of those who may still act go before this seat. */
  private placeOf(state: State, seat: number): number {
    const rank = this.ranks[seat];
    let place = 0;
    for (let other = 0; other < state.fighters.length; other++) {
      if (!this.mayAct(state.fighters[other])) continue;
      const theirs = this.ranks[other];
      if (theirs > rank || (theirs === rank && other < seat)) place++;
    }
    return place;
  }

  private writeReadiness(state: State, seat: number, key: Key): void {
    const { kind, presence, cooling, windup, streak, lastUsed, counters } = state.fighters[seat];
    for (const { effect, name, value } of counters)
      for (const figure of [COUNTER, this.codeOf(`${effect} ${name}`), value]) key.add(figure);
    key.add(presence === 'in' ? Number(!windup) : presence === 'waiting' ? 2 : 3);
    if (windup) for (const figure of [this.codeOf(windup.maneuver), windup.target, windup.left]) key.add(figure);
    for (const id of this.cooled) key.add(cooling[id] ?? 0);
    if (this.longestStreak) key.add(Math.min(streak, this.longestStreak));
    if (this.book.kinds[kind].tactics === 'cycle') key.add(this.codeOf(lastUsed));
    if (this.orderIsFixed) key.add(this.placeOf(state, seat));
  }

  private writeAction({ maneuver, targets, blows, lapsing }: ManeuverInPlay, key: Key): void {
    key.add(this.codeOf(lapsing.length ? `${maneuver} ${lapsing}` : maneuver));
    key.add(targets.length);
    for (const target of targets) key.add(target);
    key.add(blows.length);
    for (const { actor, target, maneuver: id, verdict, roll, against, damage, harm, stage, lost, triggers } of blows) {
      const words = [
        this.codeOf(id),
        this.codeOf(verdict),
        this.codeOf(stage),
        triggers.length,
        this.codeOf(triggers[0] ?? ''),
      ];
      for (const figure of [actor, target, roll, against, damage, harm, lost, ...words]) key.add(figure);
    }
  }

  write(state: State, key: Key): void {
    const { fighters, queue, action, ending } = state;
    for (const supply of this.book.supplies) key.add(state.supplies[supply]);
    key.add(ending ? 1 + (ending.side ?? 2) : 0);
    key.add(fighters.length);
    if (this.orderIsFixed && !ending)
      for (let seat = 0; seat < fighters.length; seat++) this.ranks[seat] = rankOf(this.book, state, fighters[seat]);
    for (let seat = 0; seat < fighters.length; seat++) {
      const fighter = fighters[seat];
      const matters = this.matters(state, fighter);
      if (matters || !fighter.side) this.writeHoldings(state, seat, key);
      else key.add(FORGOTTEN);
      if (matters) this.writeReadiness(state, seat, key);
      else key.add(FORGOTTEN);
    }
    if (ending) return;
    if (this.lastRound) key.add(Math.min(state.turns, this.lastRound));
    for (let place = 0; place < queue.length; place++)
      if (!place || this.mayAct(fighters[queue[place]])) key.add(queue[place]);
    key.add(FORGOTTEN);
    for (const seat of state.answered) key.add(seat);
    key.add(state.opened ? -2 : -3);
    if (action) this.writeAction(action, key);
  }

  writeHealth(state: State, key: Key): void {
    for (const fighter of state.fighters)
      key.add(!fighter.side || this.matters(state, fighter) ? fighter.pools[HEALTH] : 0);
  }
}

const writerOf = oncePerFight((config: Config) => new KeyWriter(rulebookOf(config)));

export const writeKey = (config: Config, state: State, key: Key): void => writerOf(config).write(state, key);
export const writeHealth = (config: Config, state: State, key: Key): void => writerOf(config).writeHealth(state, key);
