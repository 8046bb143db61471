import type { Character } from '../../../character/character';
import type { DefinitionCompiler } from '../../../character/compiler';
import type { Beat } from '../../../kernel/beat';
import type { Options, OptionTable } from '../../../kernel/options';
import type { Words } from '../../../kernel/words';
import type { BattleEvent } from '../events';
import type { CounterRules, Effect, Rulebook, StatusEffect } from '../rulebook';
import type { BattleWording } from '../telling/battle-wording';
import type { Battler } from '../types';

/** The definitions that some options name, and that a fight must therefore copy. */
interface Named {
  statuses?: string[];
  fighters?: string[];
  maneuvers?: string[];
}

/** Something that a maneuver can do. docs/architecture.md shows how to add one. */
export interface EffectType {
  /** Its main option. */
  keyword: string;
  /** That option, and any that qualify it. */
  options: OptionTable;
  /** Whom a maneuver with no `target` is for. Null is an effect that does nothing by itself. */
  aimsAt: 'foe' | 'ally' | 'self' | null;
  /** Whether `<<affect>>` takes its options. Between fights only the hooks that take a `Scene` run. */
  affect: 'anywhere' | 'in-fight' | 'no';
  /** A fighter takes its options for their plain attack; or a ruleset does, for each maneuver that rolls to hit. */
  alsoOn?: 'fighter' | 'ruleset';
  /** Each is among the strings, after `battle.`. */
  words: Words;
  names(options: Options): Named;
  /** Runs if any of its options is given, and throws a Mistake for a wrong one. `<<affect>>` has no `maneuver`. */
  compile(options: Options, compiler: DefinitionCompiler, maneuver?: string): Effect[];
  counter?: CounterRules;
  /** Options of `<<status>>`, and what they add to a status that has its keyword. */
  statusOptions?: OptionTable;
  compileStatus?(options: Options, compiler: DefinitionCompiler, status: string): StatusEffect;
  /** Tells an event of its own, where a `note` is not enough. For any other it returns nothing. */
  describe?(event: BattleEvent, wording: BattleWording, book: Rulebook): Beat | undefined;
}

/** A number that an effect keeps on a fighter, or 0. Copies, saves and exact odds take it along. */
export const counterOf = ({ counters = [] }: Character & Partial<Battler>, effect: string, name: string = ''): number =>
  counters.find((counter) => counter.effect === effect && counter.name === name)?.value ?? 0;

/** `effect` is the keyword of an effect that has a `counter`. A value of 0 removes it. */
export function setCounter(fighter: Battler, effect: string, value: number, name: string = ''): void {
  const others = fighter.counters.filter((counter) => counter.effect !== effect || counter.name !== name);
  // In one order however they were set, so that exact odds see equal states as equal.
  fighter.counters = value
    ? [...others, { effect, name, value }].sort((a, b) => (a.effect + a.name < b.effect + b.name ? -1 : 1))
    : others;
}
