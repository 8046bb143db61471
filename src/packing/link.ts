/** Joins a pack from the kit, which holds the code of every source file once. No bundler is needed for that. */
import type { OptionTable } from '../kernel/options';
import type { Packing } from '../play/module';
import { escapeScript } from '../twee/html';
import { PACK_END, PACK_START } from '../twee/pack-markers';

/** What the builder has learnt of one module. */
export interface ModuleSummary extends Omit<Packing, 'signs'> {
  /** Its folder in src/modules. A part of a module, such as "battle/acts", is in a folder of that module. */
  id: string;
  /** The ids of the modules that it cannot do without. */
  needs: string[];
  styles: string;
  /** The source of a pattern that ignores case, and in which a dot matches a line break. */
  signs?: string;
  macros: string[];
  /** Those of its macros that take the options of `<<fight>>`. */
  fightMacros: string[];
  rules: string[];
  defaultRules: { plain?: string; sided?: string };
  tactics: string[];
  tags: string[];
  /** The keys of the strings that it adds. */
  strings: string[];
  /** By macro, what a pack with only this module takes. */
  options: Record<string, OptionTable>;
}

/** `dist/kit.json`. */
export interface Kit {
  version: string;
  license: string;
  /** The libraries that are bundled, each with its copyright line and its licence. */
  credits: string[];
  styles: string;
  /** In the order in which they must run. One with no `modules` is in every pack. */
  files: { path: string; code: string; modules?: string[] }[];
  modules: ModuleSummary[];
}

/**
 * A story's scripts are joined into one, so a name that the author declares, such as `version` or `Map`, would hide
 * SugarCube's or the browser's from the pack. `<<run>>` runs it where there are only those. This uses no name
 * itself: it finds the global object through the constructor of functions. With no SugarCube, the pack says what it needs.
 */
const RUN_APART =
  '(code=>{const make=code.constructor.constructor,$=make("return this")().jQuery;if(!$||!$.wiki)return make(code)();' +
  '$.haymaker=code;$.wiki("<<run eval(jQuery.haymaker)>>");delete $.haymaker})';

/** As a string, the code is parsed only where it runs. It is also one line, so Twee can find no header in it. */
const asString = (code: string): string => `'${code.replace(/['\\]/g, '\\$&').replace(/\n/g, '\\n')}'`;

/** So that it survives a page, or an editor, with the wrong encoding. */
const asAscii = (code: string): string =>
  code.replace(/[\u0080-\uffff]/g, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);

function linkedCode(kit: Kit, isWanted: (module: ModuleSummary) => boolean, hasStyles: boolean = true): string[] {
  const carried = kit.modules.filter(isWanted);
  const lacking = kit.modules.filter((module) => !isWanted(module) && !module.isForWriters);
  const linked = {
    styles: hasStyles ? kit.styles + carried.map(({ styles }) => styles).join('') : '',
    leftOut: lacking.length
      ? { macros: lacking.flatMap(({ macros }) => macros), rules: lacking.flatMap(({ rules }) => rules) }
      : undefined,
  };
  const files = kit.files.filter(({ modules }) => !modules || carried.some(({ id }) => modules.includes(id)));
  return [`const HAYMAKER_LINKED=${JSON.stringify(linked)};`, ...files.map((file) => file.code)];
}

function asPack(kit: Kit, code: string): string {
  // One line, so that a `//` comment at the end of the script before it can swallow nothing else.
  const banner = `${PACK_START}${kit.version}, combat for SugarCube. Licence: ${kit.license}. It includes ${kit.credits.join('; ')}. */`;
  return `${banner}\n;${RUN_APART}(${escapeScript(asAscii(asString(code)))});\n${PACK_END}\n`;
}

/** A pack with the modules that `isWanted` picks. */
export const linkPack = (kit: Kit, isWanted: (module: ModuleSummary) => boolean = () => true): string =>
  asPack(kit, `(()=>{"use strict";${linkedCode(kit, isWanted).join('')}})()`);

/** The global that must hold what `starter` comes to. */
export const PACK_STARTER = 'haymakerStarter';

/** All that src/sugarcube/globals declares. */
export const SUGARCUBE_NAMES =
  'Config,Dialog,Engine,Macro,Save,Scripting,SimpleAudio,State,Story,Template,Wikifier,clone,jQuery,predisplay,session,setPageElement,setup,storage,version';

/**
 * A pack that is loaded once, and starts in one SugarCube after another. The last file is the one that starts it, and
 * no other keeps anything of a story. It draws nothing, and so has no styles.
 */
export function linkRestartable(kit: Kit): { starter: string; pack: string } {
  const files = linkedCode(kit, () => true, false);
  const start = `return(...names)=>{[${SUGARCUBE_NAMES}]=names;${files.pop()};return Macro}`;
  return {
    starter: `(()=>{"use strict";let ${SUGARCUBE_NAMES};${files.join('')};${start}})()`,
    pack: asPack(kit, `Macro=${PACK_STARTER}(${SUGARCUBE_NAMES})`),
  };
}
