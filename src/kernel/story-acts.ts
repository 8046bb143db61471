import type { Dice } from './dice';
import type { Definitions, Fighter, Person, Seat } from './fighter';
import type { Options } from './options';
import type { FightEvent, StoryValue } from './fight';
import type { Card } from './screen';
import type { Say } from './words';

/** What the rules are given for one act of the story's. */
export interface ActContext<Event = FightEvent> {
  dice: Dice;
  emit(event: Event): void;
  read(expression: string): StoryValue;
  definitions: Definitions;
}

export interface Position<Config, State> {
  config: Config;
  state: State;
}

/** A roll outside a fight, before and after it is made. */
export interface SkillTest {
  /** The name of whoever takes it, unless that is the reader. */
  other?: string;
  chance: number;
  /** What must hold, and what it costs, in words. */
  needs: string;
  cost: string;
  /** Rolls it, and then pays for it. */
  roll(): { passed: boolean; total: number; working: string };
}

/** A fighter who is in no fight, with the options of the macro that is about them. */
export interface FighterBetweenFights {
  person(say: Say): Person;
  card(say: Say): Card;
  /** Applies the options as `<<affect>>` does. */
  affect(): void;
  /** Reads the options as `<<skillcheck>>` does. */
  test(say: Say): SkillTest;
  /** The options of `<<fighter>>` that must change for what has been done to them to last. */
  carried(): Options;
}

/** What the story can do to fighters from outside their turns. Each changes the position that it is given. */
export interface StoryActs<Config, State, Event> {
  /** The options of `<<affect>>` that only a running fight can apply. */
  needsFight: readonly string[];
  /** `rules` is the ruleset's id. */
  betweenFights(rules: string, fighter: Fighter, options: Options, context: ActContext): FighterBetweenFights;
  card(position: Position<Config, State>, seat: Seat, say: Say): Card;
  /** Applies the options of `<<affect>>`. */
  affect(position: Position<Config, State>, seat: Seat, effects: Options, context: ActContext<Event>): void;
  /** Brings a fighter to the side of the one in seat `beside`: from outside the fight, or from the other side. */
  join(position: Position<Config, State>, who: Seat | string, beside: Seat, context: ActContext<Event>): void;
  /** Decides the fight for a side, or for none. */
  end(position: Position<Config, State>, side: number | null, reason: string): void;
  /** Whether an interrupt's condition holds. Its bare names are the first fighter's. */
  holds(
    position: Position<Config, State>,
    condition: string,
    context: Pick<ActContext<Event>, 'read' | 'definitions'>,
  ): boolean;
  test(
    position: Position<Config, State>,
    seat: Seat,
    options: Options,
    context: ActContext<Event>,
    say: Say,
  ): SkillTest;
}
