import type { Say } from '../kernel/words';
import type { FightPage } from './fight-page';
import type { Gloss } from './glossary';

/** What the reader has opened on the page. None of it is saved, and a choice closes it all. */
export interface Opened {
  sheet?: 'rules' | 'topics';
  /** The place of the fold whose choices show. */
  fold?: number;
  /** The place, among the targets, that the arrow keys have come to. */
  target?: number;
  /** Terms explained over the log. */
  gloss?: Gloss;
  /** The log has all the room that it can get. */
  log?: boolean;
}

/** All that the parts of one drawing of a fight work from. */
export interface Drawing {
  page: FightPage;
  say: Say;
  prose: boolean;
  opened: Opened;
  /** Changes what is open, and draws again. */
  open(changes: Opened): void;
}

export type Mode = 'asking' | 'ending' | 'paused' | 'handover' | 'watching' | 'choosing';

export function modeOf({ question, ending, paused, handover, watching }: FightPage): Mode {
  if (question) return 'asking';
  if (ending) return 'ending';
  if (paused) return 'paused';
  return handover ? 'handover' : watching ? 'watching' : 'choosing';
}

export const hasSides = ({ screen }: FightPage): boolean => screen.cards.some(({ side }) => side !== undefined);
