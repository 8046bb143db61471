/** The only file that touches SugarCube's globals. Story scripts run by `eval`, so they are in scope but not on `window`. */
import type { FlavorPassage, MacroContext, Moment, Variables } from './host-types';
import type * as SugarCube from './host-types';

declare const Config: SugarCube.Config;
declare const Dialog: SugarCube.Dialog;
declare const Engine: SugarCube.Engine;
declare const Macro: SugarCube.Macro;
declare const Scripting: SugarCube.Scripting;
declare const SimpleAudio: SugarCube.SimpleAudio;
declare const State: SugarCube.State;
declare const Story: SugarCube.Story;
declare const Template: SugarCube.Template;
declare const Wikifier: SugarCube.Wikifier;
declare const clone: <T>(value: T) => T;
declare const jQuery: SugarCube.JQuery;
declare const session: SugarCube.Store;
declare const setup: Record<string, unknown>;
declare const version: SugarCube.Version;

export function sugarCubeVersion(): SugarCube.Version | null {
  return typeof Macro === 'undefined' || typeof version === 'undefined' ? null : version;
}

export const storySetup = (): Record<string, unknown> => setup;
export const isTestMode = (): boolean => Config.debug;
export const on = (event: string, handler: () => void): void => jQuery(document).on(event, handler);
/** It runs after every handler that is there already. */
export const onNext = (event: string, handler: () => void): void => jQuery(document).one(event, handler);

// Variables and history

/** Navigation replaces this object, so never hold it. */
export const variables = (): Variables => State.variables;
export const temporaries = (): Variables => State.temporary;
export const evaluate = (code: string): unknown => Scripting.evalTwineScript(code);
export const setVariable = (name: string, value: unknown): boolean => State.setVar(name, value);
export const passageName = (): string => State.passage;
export const cloneValue = <T>(value: T): T => clone(value);

export function goTo(passage: string): void {
  // The button was in the dialog, which would otherwise stay open over the next passage.
  if (Dialog.isOpen()) Dialog.close();
  Engine.play(passage);
}

/** The history's own copy of the present moment, which saves, reloads and Back return to. Null in StoryInit. */
export const currentMoment = (): Moment | null => State.current;

/** What following a link does to the Forward button. */
export function forgetFuture(): void {
  if (State.history.splice(State.activeIndex + 1).length) jQuery(document).trigger(':historyupdate');
}

/** Writes what a reload restores, as SugarCube does on each navigation. It has no public way to ask for that. */
export function writeSession(): void {
  // Restart empties the history, and must not be undone.
  if (!State.history.length) return;
  try {
    session.set('state', {
      index: State.activeIndex,
      delta: State.deltaEncode(State.history),
      ...(State.expired.length && { expired: State.expired }),
      ...(State.prng.isEnabled() && { seed: State.prng.seed }),
    });
  } catch {
    // Storage is full or blocked. The fight goes on, and only a reload would lose it.
  }
}

// Passages

export const hasPassage = (name: string): boolean => Story.has(name);

/** The ordinary passages, with their raw text: `nobr` would remove the blank lines between variants. */
export function passages(): FlavorPassage[] {
  const all = Story.filter?.(() => true) ?? Story.lookupWith(() => true);
  return all.map((passage) => ({
    name: passage.name ?? passage.title,
    tags: passage.tags,
    get text() {
      return passage.text;
    },
  }));
}

export const passageText = (name: string): string => (Story.has(name) ? Story.get(name).text.trim() : '');

export const joinsLines = ({ tags }: FlavorPassage): boolean => Config.passages.nobr || tags.includes('nobr');

/** The data of an image passage, or else the path or URL itself. */
export function imageUrl(reference: string): string {
  const passage = Story.has(reference) ? Story.get(reference) : null;
  return passage?.tags.includes('Twine.image') ? passage.text.trim() : reference;
}

// Markup

export const hasMacro = (name: string): boolean => Macro.has(name) || Macro.tags.has(name);

/**
 * The macro parses its own arguments, from `context.args.raw`. SugarCube calls `init` once, after the story's
 * scripts and widgets and before StoryInit.
 */
export function addMacro(name: string, handler: (context: MacroContext) => void, init?: () => void): void {
  Macro.add(name, {
    skipArgs: true,
    init,
    handler(this: MacroContext) {
      handler(this);
    },
  });
}

/** Reads `[[Text|Passage][$setter]]` as SugarCube reads a macro's argument. */
export function parseLink(markup: string): SugarCube.Link | undefined {
  const [argument] = Wikifier.Parser.get('macro').parseArgs(markup);
  return argument;
}

/** Renders markup with templates that exist only meanwhile, so that they never clash with the story's own. */
export function wikify(markup: string, into: Node, templates: Record<string, () => string> = {}): void {
  const shadowed = Object.keys(templates).map((name) => [name, Template.get(name)] as const);
  const { debug } = Config;
  try {
    for (const [name] of shadowed) {
      Template.delete(name);
      Template.add(name, templates[name]);
    }
    // Test mode would wrap each macro in markup of its own, which would then be saved with the line.
    Config.debug = false;
    new Wikifier(into, markup, { cleanup: false });
  } finally {
    Config.debug = debug;
    for (const [name, template] of shadowed) {
      Template.delete(name);
      if (template) Template.add(name, template);
    }
  }
}

// Audio

export const audioTrack = (id: string): SugarCube.Track | null => SimpleAudio.tracks.get(id);
