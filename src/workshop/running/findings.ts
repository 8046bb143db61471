import { messageOf } from '../../kernel/mistake';
import type { Report } from '../../tools/check/inspect-story';
import type { Finding } from '../../tools/finding';
import { StoryError } from '../../twee/story';
import { DRAFT_FILE } from '../draft/draft';
import type { Lexicon, ListedFight } from '../frame/protocol';
import type { Side } from './plans';
import type { FightOdds, Figure, ReaderControls } from './weigh';

export interface FightWithOdds extends ListedFight, FightOdds {
  /** Once they are known for the text as it stands. */
  sides?: Partial<Record<ReaderControls, Side>>;
}

/** What is known of the draft. Each part stands until a newer one takes its place. */
export interface Findings {
  phase: 'checking' | 'checked' | 'broken' | 'stuck';
  /** `lexicon`, `fights` and `flavor` are those of the text as it stands. They come before the rest. */
  isRead?: boolean;
  problems: Finding[];
  report?: Report;
  lexicon?: Lexicon;
  fights: FightWithOdds[];
  flavor: string[];
}

export const noFindings = (): Findings => ({ phase: 'checking', problems: [], fights: [], flavor: [] });

const asOld = (figure?: Figure): Figure => ({ chance: figure?.chance, stage: 'old', progress: 0 });

/** A fight with the figures that it had before an edit, so that they do not blink with every key. */
export const withOldOdds = (fight: ListedFight, old?: FightOdds): FightWithOdds => ({
  ...fight,
  sides: undefined,
  figures: { careless: asOld(old?.figures.careless), best: asOld(old?.figures.best) },
  isDone: false,
  notes: old?.notes ?? [],
});

/** What is known of a draft that could not be built or started. */
export function findingsOfFailure(error: unknown, line: number = 1): Partial<Findings> {
  const causes = error instanceof StoryError ? error.problems : [{ line, message: messageOf(error) }];
  const problems = causes.map(({ line = 1, message }): Finding => ({
    file: DRAFT_FILE,
    line,
    message,
    severity: 'mistake',
  }));
  return { phase: 'broken', problems, report: undefined, fights: [], flavor: [] };
}
