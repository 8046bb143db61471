import type { FightSetup } from '../kernel/fighter';
import type { Options, OptionTable } from '../kernel/options';

/** An option that was written as a `[[link]]`. */
export interface Link {
  /** As it was written. */
  source?: string;
  /** Its own text, if it has one. */
  label?: string;
  runSetter?(): void;
}

/** A macro's arguments, read and checked. */
export interface Call {
  ids: string[];
  options: Options;
  links: Record<string, Link | undefined>;
  /** The options that were worked out from code, and whether that took a roll. */
  computed?: Record<string, { code: string; rolled: boolean }>;
}

export interface FightCall extends Call {
  setup: FightSetup;
  warnings: string[];
}

/** What a macro takes. The same tables check the macros and describe them to editors. */
export interface MacroTable {
  /** How many ids come first. */
  ids: [least: number, most: number];
  options: OptionTable;
  /** The option whose value may come first, with no keyword: `<<shop "potion sword">>`. */
  first?: string;
  /** Its ids may be counted, and parted by `vs`. */
  sided?: boolean;
  /** What to do about a keyword that it does not have. */
  unknownFix?: string;
}
