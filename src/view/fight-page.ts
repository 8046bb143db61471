import type { Deed } from '../kernel/acting';
import type { Moment } from '../kernel/beat';
import type { Verdict } from '../kernel/result';
import type { Hideable, Look, RulesText, Screen } from '../kernel/screen';

/** Everything that the fight shows at one time. Every string is plain text, already translated. */
export interface FightPage {
  /** The ruleset's id, for styling. */
  rules: string;
  look?: Look;
  hide?: readonly Hideable[];
  layout?: OwnLayout;
  /** By seat, matching `screen.cards`. */
  people: ShownPerson[];
  /** The picture behind the stage. */
  backdropUrl?: string;
  /** How well the computer plays: "Difficulty: shrewd". */
  difficulty?: string;
  screen: Screen;
  /** Oldest first. An entry that has not changed keeps its `key`. */
  log: LogEntry[];
  /** What has happened since the page before this one. */
  showing?: Showing;
  /** Set by the view while `screen` is at some point of that showing. */
  isActing?: true;
  showDice: boolean;
  /** Buttons outside the choices: Give up, Show the dice, Mute, Copy as Markdown. */
  tools: Action[];
  /** The rules in force. It is called only when the reader asks. */
  explain?(): RulesText;
  /** One toggle for each subject that the reader may mute. */
  topics?: Action[];
  /** Stands in place of the choices while the fight waits for the story. */
  paused?: { message: string; action: Action };
  /** Stands in place of everything else that can be chosen, until it is answered. */
  question?: { message: string; actions: Action[] };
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

export const PACES = ['normal', 'fast', 'instant'] as const;
export type Pace = (typeof PACES)[number];

export interface Showing {
  pace: Pace;
  steps: Step[];
  /** The host's `playSound`. It is missing while sound is off. */
  play?(sound?: string): void;
}

/** One action, as it is acted out. */
export interface Step {
  /** The key of its entry in the log. */
  entry: string;
  deeds: Deed[];
  moments: Moment[];
  /** The fight as it left it, where that is known. */
  screen?(): Screen;
}

/** The author's own markup, with a slot for each part that it places. */
export interface OwnLayout {
  markup: HTMLElement;
  /** By the part's name, which for a card is `card KEY`. */
  slots: Map<string, HTMLElement>;
  /** By seat, what names a fighter there: "rat", "rat-2". */
  keys: string[];
}

export interface ShownPerson {
  id: string;
  name: string;
  portraitUrl?: string;
  /** How they stand on a stage: as a picture, or else as the built-in silhouette with this name. */
  spriteUrl?: string;
  figure?: string;
  /** 1 is as tall as a person. */
  size?: number;
}

interface LogLine {
  content: Node;
  /** The passage, in test mode. */
  source?: string;
  builtIn?: boolean;
  /** It is a built-in sentence that carries facts. */
  isFact?: boolean;
  figure?: string;
  /** The sentence that shows if the line is cut short. */
  standIn?: string;
}

export interface LogEntry {
  key: string;
  /** When this changes, the entry is built again where it stands, and is not announced. */
  edition?: string;
  /** Builds the lines of prose. It is called once for each key. */
  lines(): LogLine[];
  summary: string[];
  dice: string[];
}

export interface Action {
  /** Stays the same while the label changes. */
  id: string;
  label: string;
  /** Makes it a toggle button. */
  pressed?: boolean;
  /** Names a picture, which stands for the label where the row of tools is short. */
  icon?: Pace | 'sound';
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
