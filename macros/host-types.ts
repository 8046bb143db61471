/** The parts of SugarCube 2.30 to 2.37 that host.ts uses, some of which SugarCube does not document. */

export type Variables = Record<string, unknown>;

export interface Moment {
  variables: Variables;
}

export interface FlavorPassage {
  name: string;
  tags: readonly string[];
  text: string;
}

export interface MacroContext {
  name: string;
  args: { raw: string };
  output: Node;
  error(message: string): void;
}

export interface Link {
  /** 2 when the link has a text of its own. */
  count?: number;
  link?: string;
  text?: string;
  setFn?: (() => void) | null;
  source?: string;
  passage?: string;
}

export interface Track {
  loop(on: boolean): Track;
  play(): Promise<void> | undefined;
  stop(): void;
}

interface Passage {
  /** From 2.37. */
  name?: string;
  title: string;
  tags: string[];
  text: string;
}

export interface Config {
  debug: boolean;
  passages: { nobr: boolean };
}

export interface Dialog {
  isOpen(): boolean;
  close(): void;
}

export interface Engine {
  play(passage: string): void;
}

export interface Macro {
  has(name: string): boolean;
  tags: { has(name: string): boolean };
  add(name: string, definition: { skipArgs: boolean; init?(): void; handler(this: MacroContext): void }): void;
}

export interface Scripting {
  evalTwineScript(code: string): unknown;
}

export interface SimpleAudio {
  tracks: { get(id: string): Track | null };
}

export interface State {
  variables: Variables;
  temporary: Variables;
  passage: string;
  current: Moment | null;
  history: Moment[];
  activeIndex: number;
  expired: string[];
  prng: { isEnabled(): boolean; seed: string };
  deltaEncode(history: Moment[]): unknown;
  setVar(name: string, value: unknown): boolean;
}

export interface Story {
  has(name: string): boolean;
  get(name: string): Passage;
  /** From 2.37. */
  filter?(keep: () => boolean): Passage[];
  lookupWith(keep: () => boolean): Passage[];
}

export interface Template {
  get(name: string): unknown;
  add(name: string, template: unknown): void;
  delete(name: string): void;
}

export interface Wikifier {
  new (into: Node, markup: string, options: { cleanup: boolean }): unknown;
  Parser: { get(name: 'macro'): { parseArgs(raw: string): Link[] } };
}

export type JQuery = (target: Document) => {
  on(event: string, handler: () => void): void;
  one(event: string, handler: () => void): void;
  trigger(event: string): void;
};

export interface Store {
  set(key: string, value: unknown): void;
}

export interface Version {
  major: number;
  minor: number;
}
