/** The parts of SugarCube 2.30 to 2.37 that globals/ uses, some of which SugarCube does not document. */
import type { Variables } from '../play/host';

/** What SugarCube calls a moment: one step of the history. */
export interface Visit {
  /** The name of its passage. */
  title: string;
  variables: Variables;
}

export interface MacroContext {
  name: string;
  args: unknown[] & { raw: string };
  /** Its opening tag, as it was written. */
  source: string;
  /** The body of a macro that has one, and of each of its child tags. */
  payload?: { arguments: string; contents: string }[];
  output: Node;
  /** The macro whose body this one is in. */
  parent?: MacroContext | null;
  self: { isWidget?: boolean };
  error(message: string): void;
}

export interface ParsedLink {
  /** 2 when the link has a text of its own. */
  count?: number;
  link?: string;
  text?: string;
  setFn?: (() => void) | null;
  /** These three are an image's. */
  source?: string;
  passage?: string;
  title?: string;
}

export interface Track {
  loop(on: boolean): Track;
  play(): Promise<void> | undefined;
  stop(): void;
}

interface StoryPassage {
  /** From 2.37. */
  name?: string;
  title: string;
  tags: string[];
  text: string;
}

export interface Config {
  debug: boolean;
  passages: {
    nobr: boolean;
    onProcess?: ((passage: { title: string; tags: readonly string[]; text: string }) => unknown) | null;
  };
  saves: {
    autosave?: boolean | string[] | (() => unknown) | null;
    maxAutoSaves?: number;
    isAllowed?(type?: number): unknown;
  };
}

export interface AutosaveEntry {
  index: number;
  info: { date: number };
}

export interface Save {
  autosave: { save(): void; load(): void };
  /** From 2.36. */
  onLoad?: { add(handler: (save: { state: { history: Visit[] } }) => void): void };
  /** These two are from 2.37. */
  browser?: {
    auto: {
      /** The newest first. */
      entries(): AutosaveEntry[];
      delete(index: number): void;
      load(index: number): Promise<unknown>;
      save(): void;
    };
  };
  Type?: { Auto: number };
}

export interface Dialog {
  /** SugarCube 2.37 has this in place of `setup`. */
  create?(): void;
  setup(): void;
  append(content: Node): Dialog;
  open(): void;
  isOpen(): boolean;
  close(): void;
}

export interface Engine {
  play(passage: string): void;
  show(): void;
}

interface MacroDefinition {
  skipArgs: boolean;
  handler(this: MacroContext): unknown;
}

export interface Macro {
  has(name: string): boolean;
  get(name: string): MacroDefinition | null;
  tags: { has(name: string): boolean };
  /** A definition that is text names the macro to make an alias of. */
  add(name: string, definition: MacroDefinition | string, ...rest: unknown[]): void;
}

export interface Scripting {
  evalTwineScript(code: string): unknown;
}

export interface SimpleAudio {
  tracks: { get(id: string): Track | null };
  volume(): number;
  mute(): boolean;
  muteOnHidden(): boolean;
}

export interface State {
  variables: Variables;
  temporary: Variables;
  passage: string;
  passages: string[];
  turns: number;
  current: Visit | null;
  history: Visit[];
  /** How many visits there are up to the current one. */
  length: number;
  expired: string[];
  prng: { isEnabled(): boolean; seed: string; pull: number };
  random(): number;
  deltaEncode(history: Visit[]): unknown;
  setVar(name: string, value: unknown): boolean;
}

export interface Story {
  has(name: string): boolean;
  get(name: string): StoryPassage;
  /** From 2.37. */
  filter?(keep: () => boolean): StoryPassage[];
  lookupWith(keep: () => boolean): StoryPassage[];
}

export interface Template {
  get(name: string): unknown;
  add(name: string, template: unknown): void;
  delete(name: string): void;
}

export interface Wikifier {
  new (into: Node, markup: string, options: { cleanup: boolean }): unknown;
  Parser: { get(name: 'macro'): { parseArgs(raw: string): unknown[] } };
}

export interface JQuery {
  (target: Document): {
    on(event: string, handler: () => void): void;
    one(event: string, handler: () => void): void;
    trigger(event: string): void;
  };
}

export interface Store {
  get(key: string): unknown;
  set(key: string, value: unknown): unknown;
}

export interface Version {
  major: number;
  minor: number;
}
