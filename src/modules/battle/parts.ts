/** The rules that not every battle has. Each is filled in by its module, if the story carries that. */
import type { Seat } from '../../kernel/fighter';
import type { Choice, Reveal } from '../../kernel/screen';
import type { Attempt, Battle, BattleScope, Maneuver, Rulebook } from './rulebook';
import type { BattleWording } from './telling/battle-wording';
import type { Chooser, Figures } from './telling/chooser';
import type { Blow, ManeuverInPlay, State, Trigger } from './types';

interface Reactions {
  to(book: Rulebook, state: State, blow: Blow, trigger: Trigger): readonly Maneuver[];
  targets(book: Rulebook, state: State, blow: Blow, trigger: Trigger, reaction: Maneuver): Seat[];
  awaits(battle: Battle, blow: Blow): boolean;
  answer(battle: Battle, action: ManeuverInPlay, reaction: Maneuver | undefined): void;
  choices(chooser: Chooser, blow: Blow): Choice[];
  /** For Rules: what a reaction that changes a wound makes of each attempt's `answeredHarm`. */
  example(wording: BattleWording, attempts: Attempt[]): { chances: number[]; text: string };
  prompt(book: Rulebook, state: State, blow: Blow, wording: BattleWording): string;
}

interface Clash {
  answer(book: Rulebook, state: State, target: Seat, maneuver: Maneuver): Maneuver | undefined;
  strike(battle: Battle, scope: BattleScope, pair: [Seat, Seat], maneuver: Maneuver): Blow[];
  reveal(state: State): Reveal | undefined;
}

interface Parts {
  reactions?: Reactions;
  clash?: Clash;
  flightFigures?(book: Rulebook, state: State, seat: Seat, wording: BattleWording): Figures;
}

export const PARTS: Parts = {};
