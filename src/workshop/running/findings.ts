import type { Finding } from '../../tools/finding';
import type { Report } from '../../tools/inspect-story';
import type { Judgement, Lexicon, ListedFight, Reader } from '../frame/protocol';

export interface WeighedFight extends ListedFight, Judgement {
  /** Its figures, if it has any, are rough or from before the last edit. */
  isStale: boolean;
}

/** What is known of the draft. Each part stands until a newer one takes its place. */
export interface Findings {
  phase: 'checking' | 'checked' | 'broken' | 'stuck';
  problems: Finding[];
  report?: Report;
  lexicon?: Lexicon;
  fights: WeighedFight[];
  flavor: string[];
}

export const READERS: Record<Reader, string> = { careless: 'Careless reader', best: 'Best play' };

export const ALL_READERS: Reader[] = ['careless', 'best'];

export const noFindings = (): Findings => ({ phase: 'checking', problems: [], fights: [], flavor: [] });

/** The new list of fights, each with the figures that it had in the old, so that they do not blink with every key. */
export function awaitingFigures(fights: ListedFight[], before: WeighedFight[]): WeighedFight[] {
  return fights.map((fight) => {
    const old = before.find(({ passage, title }) => passage === fight.passage && title === fight.title);
    return { ...fight, figures: old?.figures ?? {}, notes: old?.notes ?? [], isStale: true };
  });
}
