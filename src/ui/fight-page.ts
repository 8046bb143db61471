import type { Verdict } from '../core/result';
import type { Screen } from '../core/screen';

/** Everything that the fight shows at one time. Every string is plain text, already translated. */
export interface FightPage {
  /** The ruleset's id, for styling. */
  rules: string;
  /** By seat, matching `screen.cards`. */
  people: { id: string; name: string; portraitUrl?: string }[];
  screen: Screen;
  /** Oldest first. An entry that has not changed keeps its `key`. */
  log: LogEntry[];
  showDice: boolean;
  /** Buttons outside the choices: Give up, Show the dice, Mute, Copy as Markdown. */
  tools: Action[];
  /** Stands in place of the choices while the device changes hands. */
  handover?: { message: string; action: Action };
  /** Stands in place of the choices when no person is in the fight: Next turn, Skip to the result. */
  watching?: Action[];
  /** Stands in place of the choices once the fight is over: Continue, Rematch. */
  ending?: { verdict: Verdict; headline: string; actions: Action[] };
  narration?: Narration;
  /** A passing message: "Dinah is thinking…", "Copied." */
  notice?: string;
  choose(option: string): void;
  redraft(draft: string[]): void;
}

export interface LogEntry {
  key: string;
  /** Builds the lines of prose. It is called once for each key. `source` names the passage, in test mode. */
  lines(): { content: Node; source?: string }[];
  summary: string[];
  dice: string[];
}

export interface Action {
  /** Stays the same while the label changes. */
  id: string;
  label: string;
  /** Makes it a toggle button. */
  pressed?: boolean;
  run(): void;
}

/** A box where the players may tell the latest round in their own words. */
export interface Narration {
  /** Changes with each round, which is when the box is refilled from `text`. */
  key: string;
  label: string;
  text: string;
  limit: number;
  /** Called at each keystroke, with no redraw. */
  type(text: string): void;
  keep: Action;
}
