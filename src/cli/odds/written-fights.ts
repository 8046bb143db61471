import type { Options } from '../../core/options';
import { isCode } from '../story/find-duplicates';
import type { RunningStory } from './running-story';

/** A `<<fight>>` as it stands in a passage. */
export interface WrittenFight {
  passage: string;
  ids: string[];
  /** Only those that bear on the odds: `rules`, and the options of those rules. */
  options: Options;
}

const FIGHT = /<<(?:haymaker-)?fight\s([^]*?)>>/g;

/** Those that cannot be read yet, as their arguments are variables, are left out. */
export function writtenFights({ passages, api }: RunningStory): WrittenFight[] {
  const prose = passages.filter((passage) => !isCode(passage));
  return prose.flatMap(({ name, text }) =>
    [...text.matchAll(FIGHT)].flatMap(([, raw]) => {
      try {
        const { ids, options } = api.tools.readFight(raw);
        const { fightOptions = {} } = api.tools.catalog[String(options.rules ?? 'brawl')];
        const bearing = Object.entries(options).filter(([keyword]) => keyword === 'rules' || keyword in fightOptions);
        return [{ passage: name, ids: [...ids], options: Object.fromEntries(bearing) }];
      } catch {
        return [];
      }
    }),
  );
}

export const isBetween = (fight: WrittenFight, ids: readonly string[]): boolean =>
  String([...fight.ids].sort()) === String([...ids].sort());

/** The first passage with a `<<fighter>>` for this id. */
export function passageDefining({ passages }: RunningStory, id: string): string | undefined {
  const defines = (text: string): boolean =>
    [...text.matchAll(/<<(?:haymaker-)?fighter\s+["'“‘]([^"'”’]+)/g)].some(([, named]) => named.toLowerCase() === id);
  return passages.find(({ text, tags }) => !tags.includes('script') && defines(text))?.name;
}
