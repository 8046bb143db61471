import { asWarning, sortFindings } from '../../tools/finding';
import type { ListedFight } from '../frame/protocol';
import { findingsOfFailure, withOldOdds, type FightWithOdds, type Findings } from './findings';
import { gatherOdds, inOrderOfNeed, type Focus } from './gather-odds';
import { plannerIn, type OddsParts } from './plans';
import type { DraftPage, Sandbox } from './sandbox';

interface GatherOptions extends OddsParts {
  focus: Focus;
  /** The fights as they are shown: at first those of the draft before this one. */
  shown(): FightWithOdds[];
  /** The fights that are shown are still on their lines, so one of them can go ahead of reading the whole story. */
  hasSameLines: boolean;
  signal: AbortSignal;
  /** Is called once the story has been read, and its first odds are under way. */
  read(): void;
  found(news: Partial<Findings>): void;
}

/** Reads the story in a sandbox, sets its odds going, and checks it. It tells of each finding as it comes. */
export async function gatherFindings(sandbox: Sandbox, page: DraftPage, options: GatherOptions): Promise<void> {
  const { focus, shown, signal, found } = options;
  const { passages, warnings } = page.story;
  const changed = (fights: FightWithOdds[]): void => found({ fights });
  const headStart = new AbortController();
  signal.addEventListener('abort', () => headStart.abort());
  let isRead = false;
  try {
    const plan = await plannerIn(sandbox, page, options);
    const before = shown();
    await gatherOdds(before, {
      order: options.hasSameLines && focus.macro ? inOrderOfNeed(before, focus).slice(0, 1) : [],
      // The line may now hold another fight.
      plan: (place) => plan(before[place]).then((it) => (it?.lineup === before[place].title ? it : undefined)),
      signal: headStart.signal,
      changed: (fights) => isRead || changed(fights),
    });

    const index = await sandbox.jobs.index();
    isRead = true;
    const carriedOver = (fight: ListedFight): FightWithOdds => {
      const alike = shown().filter(({ passage, title }) => passage === fight.passage && title === fight.title);
      const ahead = alike.find(({ sides, firstLine }) => sides && firstLine === fight.firstLine);
      return ahead ? { ...ahead, ...fight } : withOldOdds(fight, alike[0]);
    };
    const fights = index.fights.map(carriedOver);
    found({ ...index, fights, isRead });
    await gatherOdds(fights, { order: inOrderOfNeed(fights, focus), plan, signal, changed });
    headStart.abort();
    options.read();

    const report = await sandbox.jobs.report(page.unusedStrings());
    found({ phase: 'checked', report, problems: sortFindings([...warnings.map(asWarning), ...report.problems]) });
  } catch (error) {
    found(findingsOfFailure(error, passages.find(({ tags }) => tags.includes('script'))?.line));
  }
}
