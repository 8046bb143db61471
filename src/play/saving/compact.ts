/** SugarCube writes its whole history at every link, so an older fight keeps only what Back needs of it. */
import { isRecord, withoutUndefined } from '../../kernel/json';
import type { App } from '../app';
import { hasWords, tellableEntry } from '../fight/narration';
import { pastOf } from '../fight/waiting';
import { isLeftBehind } from './drop-finished';
import type { Saved, SavedFight } from './format';
import { asSaved } from './saved';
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

/** `isCarried` says so of the fight with this key. */
export type Compactor = (found: unknown, passage: string, isCarried: (key: string) => boolean) => Saved | undefined;

/** A finished fight becomes its result. Any other keeps all but its log, of which the players' own words stay. */
function compacted(app: App, saved: Saved, fight: SavedFight, passage: string): Saved {
  const { key, result, log, endedIn } = fight;
  const isGone = isLeftBehind(fight, passage);
  // A bout's Continue moves its tournament on, and a fight that the story has just ended has yet to be shown.
  const isNeeded = key === saved.tournament?.key || (endedIn !== undefined && !isGone) || hasWords(fight);
  if (result && !isNeeded)
    return withoutUndefined({
      ...saved,
      fight: undefined,
      past: isGone ? undefined : pastOf(app, { ...fight, result }),
    });
  const told = log.filter((entry) => entry.told || (fight.typed && entry === tellableEntry(fight)));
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
  return (found, passage, isCarried) => {
    const saved = isRecord(found) && found.fight ? asSaved(app, found) : undefined;
    const fight = saved?.fight;
    if (!saved || !fight) return undefined;
    const carried = isCarried(fight.key);
    if (later && !isSameFight({ fight, carried }, later)) isWhole = !hasFinished && !!fight.result;
    hasFinished ||= !!fight.result;
    later = { fight, carried };
    const smaller = isWhole ? saved : compacted(app, saved, fight, passage);
    return smaller === saved ? undefined : smaller;
  };
}
