import type { Kit } from '../packing/link';
import type { MacroOptions } from '../tables/columns';
import type { StoryFormat } from '../twee/sugarcube-format';

export interface Recipe {
  title: string;
  /** What it shows, if the list of recipes says. */
  about: string;
  text: string;
}

/** What the manual says of a macro, and of each of its options. */
export interface MacroHelp {
  summary: string;
  options: Record<string, string>;
}

/** What the build puts into the page beside its code. */
export interface Assets {
  kit: Kit;
  format: StoryFormat;
  /** The script that runs first in each story's frame. */
  frameScript: string;
  /** The script of each worker. */
  workerScript: string;
  /** The script of a playtest's lane, and the one that runs first in the frame of each of its runs. */
  laneScript: string;
  runScript: string;
  starter: string;
  recipes: Recipe[];
  manual: Record<string, MacroHelp>;
  /** What the columns of a table may be. */
  macroOptions: MacroOptions;
  notices: string;
}

export const ASSETS_ID = 'workshop-assets';
