/** Macros, links and templates. */
import type * as SugarCube from '../types';
import { getOwn, isRecord } from '../../kernel/json';
import type { MacroContext } from '../types';

declare const Config: SugarCube.Config;
declare let Macro: SugarCube.Macro;
declare const Template: SugarCube.Template;
declare const Wikifier: SugarCube.Wikifier;

/**
 * Adds each macro under `prefix` and its name. The short name is never registered, since SugarCube would then refuse
 * the story a macro of that name. It is only what a look-up falls back on. `Macro` is frozen, so it is replaced.
 */
export function addMacros(prefix: string, handlers: Record<string, (context: MacroContext) => void>): void {
  const stock = Macro;
  for (const [name, handler] of Object.entries(handlers)) {
    stock.add(prefix + name, {
      skipArgs: true,
      handler(this: MacroContext) {
        handler(this);
      },
    });
  }
  const meant = (name: string): string =>
    getOwn(handlers, name) && !stock.has(name) && !stock.tags.has(name) ? prefix + name : name;
  const get: SugarCube.Macro['get'] = (name) => stock.get(meant(name));
  const add: SugarCube.Macro['add'] = (name, definition, ...rest) =>
    stock.add(name, typeof definition === 'string' ? meant(definition) : definition, ...rest);
  Macro = Object.freeze(Object.create(stock, { get: { value: get }, add: { value: add } }));
  // Before 2.37 this copy is made later, from the new one.
  const exposed: unknown = Reflect.get(window, 'SugarCube');
  if (isRecord(exposed) && exposed.Macro === stock) Reflect.set(exposed, 'Macro', Macro);
}

/** Runs `listen` ahead of each use of one of SugarCube's own macros, if this version has it. */
export function beforeMacro(name: string, listen: (context: MacroContext) => void): void {
  const macro = Macro.get(name);
  if (!macro) return;
  const { handler } = macro;
  macro.handler = function (this: MacroContext): unknown {
    listen(this);
    return handler.call(this);
  };
}

/** What the name stands for in markup, if it is a macro's. */
export const macroNamed = (name: string): object | null => Macro.get(name);
export const hasMacro = (name: string): boolean => macroNamed(name) !== null || Macro.tags.has(name);

/** Reads one string, link or image as SugarCube reads a macro's argument. */
export const parseArgument = (source: string): unknown => Wikifier.Parser.get('macro').parseArgs(source)[0];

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
