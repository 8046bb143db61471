import { messageOf } from '../../kernel/mistake';
import type { Report } from '../../tools/check/inspect-story';
import { asWarning, sortFindings, type Finding } from '../../tools/finding';
import { StoryError } from '../../twee/story';
import { DRAFT_FILE } from '../draft/draft';
import type { FightOdds, Lexicon, ListedFight, ReaderControls, StoryIndex } from '../frame/protocol';
import type { DraftPage, Sandbox } from './sandbox';

export interface FightWithOdds extends ListedFight, FightOdds {
  /** Its figures, if it has any, are rough or from before the last edit. */
  isStale: boolean;
}

/** What is known of the draft. Each part stands until a newer one takes its place. */
export interface Findings {
  phase: 'checking' | 'checked' | 'broken' | 'stuck';
  problems: Finding[];
  report?: Report;
  lexicon?: Lexicon;
  fights: FightWithOdds[];
  flavor: string[];
}

export const READERS: Record<ReaderControls, string> = { careless: 'Careless reader', best: 'Best play' };

export const ALL_READERS: ReaderControls[] = ['careless', 'best'];

export const noFindings = (): Findings => ({ phase: 'checking', problems: [], fights: [], flavor: [] });

/** The new list of fights, each with the figures that it had in the old, so that they do not blink with every key. */
function withEarlierOdds(fights: ListedFight[], before: FightWithOdds[]): FightWithOdds[] {
  return fights.map((fight) => {
    const old = before.find(({ passage, title }) => passage === fight.passage && title === fight.title);
    return { ...fight, figures: old?.figures ?? {}, notes: old?.notes ?? [], isStale: true };
  });
}

const ROUGH_FIGHTS = 500;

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
  /** The fights nearest this line get their odds first. */
  line: number;
  found(news: Partial<Findings>): void;
}

/** Reads the story in a sandbox, checks it, and then works out each fight's odds. It tells of each finding as it comes. */
export async function gatherFindings(
  sandbox: Sandbox,
  page: DraftPage,
  { before, line, found }: GatherOptions,
): Promise<void> {
  const { passages, warnings } = page.story;
  try {
    const index = await indexIn(sandbox, page);
    let fights = withEarlierOdds(index.fights, before);
    found({ ...index, fights });

    const report = await sandbox.jobs.report();

    found({ phase: 'checked', report, problems: sortFindings([...warnings.map(asWarning), ...report.problems]) });

    const distance = (fight: number): number => Math.abs(fights[fight].firstLine - line);
    const order = [...fights.keys()].sort((a, b) => distance(a) - distance(b));
    const update = (fight: number, news: Partial<FightWithOdds>): void => {
      fights = fights.map((each, place) => (place === fight ? { ...each, ...news } : each));
      found({ fights });
    };
    // The full figures can take seconds, so the nearest fight has a rough one meanwhile.
    for (const fight of order.slice(0, 1)) {
      const careless = await sandbox.jobs.winChance(fight, 'careless', ROUGH_FIGHTS).catch(() => undefined);
      update(fight, { figures: { ...fights[fight].figures, careless } });
    }
    for (const fight of order) {
      const odds = await sandbox.jobs.odds(fight).catch((error) => ({ figures: {}, notes: [messageOf(error)] }));
      update(fight, { ...odds, isStale: false });
    }
  } catch (error) {
    found(findingsOfFailure(error, passages.find(({ tags }) => tags.includes('script'))?.line));
  }
}
