import { messageOf } from '../../kernel/mistake';
import type { Report } from '../../tools/check/inspect-story';
import { asWarning, sortFindings, type Finding } from '../../tools/finding';
import { StoryError } from '../../twee/story';
import { DRAFT_FILE } from '../draft/draft';
import type { Lexicon, ListedFight, StoryIndex } from '../frame/protocol';
import type { Side } from './plans';
import type { DraftPage, Sandbox } from './sandbox';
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
  notes: old?.notes ?? [],
});

export const indexIn = (sandbox: Sandbox, { story, olderSugarCube }: DraftPage): Promise<StoryIndex> =>
  sandbox.jobs.index({ passages: story.passages, olderSugarCube });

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

interface GatherOptions {
  /** The fights of the draft before this one. */
  before: FightWithOdds[];
  /** Is given the fights as soon as they are known. The check waits for it. */
  read(fights: FightWithOdds[]): Promise<void>;
  found(news: Partial<Findings>): void;
}

/** Reads the story in a sandbox, and checks it. It tells of each finding as it comes. */
export async function gatherFindings(
  sandbox: Sandbox,
  page: DraftPage,
  { before, read, found }: GatherOptions,
): Promise<void> {
  const { passages, warnings } = page.story;
  try {
    const index = await indexIn(sandbox, page);
    const oldOf = (fight: ListedFight): FightOdds | undefined =>
      before.find(({ passage, title }) => passage === fight.passage && title === fight.title);
    const fights = index.fights.map((fight) => withOldOdds(fight, oldOf(fight)));
    found({ ...index, fights, isRead: true });
    await read(fights);
    const report = await sandbox.jobs.report();
    found({ phase: 'checked', report, problems: sortFindings([...warnings.map(asWarning), ...report.problems]) });
  } catch (error) {
    found(findingsOfFailure(error, passages.find(({ tags }) => tags.includes('script'))?.line));
  }
}
