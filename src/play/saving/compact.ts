/** SugarCube writes its whole history at every link, so an older fight keeps only what Back needs of it. */
import { isRecord, withoutUndefined } from '../../kernel/json';
import type { App } from '../app';
import { pastOf } from '../fight/past-fights';
import { hasNarration, narratableEntry } from '../fight/players-words';
import { passageOf, type Saved, type SavedFight } from './format';
import { migrated } from './migrate';
import { asSaved, isFromNewerPack } from './saved';
import { sealed } from './seal';

/** A fight at one place in the history. It is `carried` where a link brought it along, and it was not played there. */
interface Copy {
  fight: SavedFight;
  carried: boolean;
}

function isSameFight(earlier: Copy, later: Copy): boolean {
  const { key, result, untilLeaving, match } = earlier.fight;
  if (key !== later.fight.key) return false;
  if (!result) return match.state.turns <= later.fight.match.state.turns;
  return later.carried || (earlier.carried && !untilLeaving);
}

/** `wasPlayed` says whether the pack played on that visit to `passage`. */
export type Compactor = (found: unknown, passage: string, wasPlayed: boolean) => Saved | undefined;

/** A finished fight becomes its result. Any other keeps all but its log, of which the players' own words stay. */
function compacted(app: App, saved: Saved, fight: SavedFight, passage: string): Saved {
  const { key, result, log, endedIn } = fight;
  const isGone = isLeftBehind(fight, passage);
  // A bout's Continue moves its tournament on, and a fight that the story has just ended has yet to be shown.
  const isNeeded = key === saved.tournament?.key || (endedIn !== undefined && !isGone) || hasNarration(fight);
  if (result && !isNeeded)
    return withoutUndefined({
      ...saved,
      fight: undefined,
      past: isGone ? undefined : pastOf(app, { ...fight, result }),
    });
  const told = log.filter((entry) => entry.told || (fight.typed && entry === narratableEntry(fight)));
  return told.length < log.length ? { ...saved, fight: sealed({ ...fight, log: told }, app.checksums) } : saved;
}

/**
 * Returns a function to call with each `$haymaker` of a history, newest first. It returns the smaller form of one that
 * holds an older fight. The latest fight stays whole, and so does the latest to have finished.
 */
export function createCompactor(app: App): Compactor {
  let later: Copy | undefined;
  let isWhole = true;
  let hasFinished = false;
  return (found, passage, wasPlayed) => {
    const saved = isRecord(found) && found.fight ? asSaved(app, found) : undefined;
    const fight = saved?.fight;
    if (!saved || !fight) return undefined;
    const carried = !wasPlayed || passageOf(fight.key) !== passage;
    if (later && !isSameFight({ fight, carried }, later)) isWhole = !hasFinished && !!fight.result;
    hasFinished ||= !!fight.result;
    later = { fight, carried };
    const smaller = isWhole ? saved : compacted(app, saved, fight, passage);
    return smaller === saved ? undefined : smaller;
  };
}

const unlessFinished = (part: unknown): unknown => (isRecord(part) && part.untilLeaving ? undefined : part);

function unfinishedAnswers(answers: unknown): unknown {
  return isRecord(answers)
    ? Object.fromEntries(Object.entries(answers).filter(([, form]) => unlessFinished(form)))
    : answers;
}

/** One that the story ended from another passage is still there for a link straight back, and for no longer. */
const isLeftBehind = ({ key, endedIn }: SavedFight, passage: string): boolean =>
  endedIn !== undefined && ![endedIn, passageOf(key)].includes(passage);

/** Drops what was finished, and was kept only until the reader left its passage. It leaves damage as it finds it. */
export function dropFinished(app: App): void {
  const variables = app.host.variables();
  const saved = migrated(variables.haymaker, app.checksums);
  if (!isRecord(saved) || isFromNewerPack(saved)) return;
  const fight = asSaved(app, saved)?.fight;
  const isPassed = fight && isLeftBehind(fight, app.host.passageName());
  variables.haymaker = withoutUndefined({
    ...saved,
    // What the players wrote stays until they are asked.
    fight: (isPassed ? undefined : unlessFinished(saved.fight)) ?? (hasNarration(fight) ? saved.fight : undefined),
    asking: undefined,
    past: unlessFinished(saved.past),
    tournament: unlessFinished(saved.tournament),
    answers: unfinishedAnswers(saved.answers),
  });
}
