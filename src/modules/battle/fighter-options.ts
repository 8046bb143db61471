import type { Options } from '../../kernel/options';
import type { Config } from './types';

/** By kind, the options of each fighter, or none where the story has a stat that takes this keyword for itself. */
export const kindsReading = ({ kinds, stats }: Config, keyword: string): { id: string; options: Options }[] =>
  stats.some(({ id }) => id === keyword) ? [] : kinds;
