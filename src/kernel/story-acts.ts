import type { Dice } from './dice';
import type { Definitions, FightSetup, Seat } from './fighter';
import type { Options } from './options';
import type { StoryValue } from './fight';
import type { Card } from './screen';
import type { Say } from './words';

/** What the rules are lent for one act of the story's. */
export interface Means<Event> {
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

/** What the story can do to fighters from outside their turns. Each changes the position that it is given. */
export interface StoryActs<Config, State, Event> {
  /** The first fighter of `setup` as they would enter a fight, with nobody else in it. */
  alone(setup: FightSetup, means: Means<Event>): Position<Config, State>;
  /** The `<<fighter>>` options that would bring that fighter back as they are now. */
  carried(position: Position<Config, State>): Options;
  card(position: Position<Config, State>, seat: Seat, say: Say): Card;
  /** Applies the options of `<<affect>>`. */
  affect(position: Position<Config, State>, seat: Seat, effects: Options, means: Means<Event>): void;
  /** Brings a fighter to the side of the one in seat `beside`: from outside the fight, or from the other side. */
  join(position: Position<Config, State>, who: Seat | string, beside: Seat, means: Means<Event>): void;
  /** Decides the fight for a side, or for none. */
  end(position: Position<Config, State>, side: number | null, reason: string): void;
  /** Whether an interrupt's condition holds. Its bare names are the first fighter's. */
  holds(
    position: Position<Config, State>,
    condition: string,
    means: Pick<Means<Event>, 'read' | 'definitions'>,
  ): boolean;
  test(position: Position<Config, State>, seat: Seat, options: Options, means: Means<Event>, say: Say): SkillTest;
}
