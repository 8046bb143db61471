import { isRecord, withoutUndefined } from '../../kernel/json';
import type { App } from '../app';
import { hasWords } from '../fight/narration';
import { passageOf, type SavedFight } from './format';
import { migrated } from './migrate';
import { asSaved, isFromNewerPack } from './saved';

const unlessFinished = (part: unknown): unknown => (isRecord(part) && part.untilLeaving ? undefined : part);

function unfinishedAnswers(answers: unknown): unknown {
  return isRecord(answers)
    ? Object.fromEntries(Object.entries(answers).filter(([, form]) => unlessFinished(form)))
    : answers;
}

/** One that the story ended from another passage is still there for a link straight back, and for no longer. */
export const isLeftBehind = ({ key, endedIn }: SavedFight, passage: string): boolean =>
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
    fight: (isPassed ? undefined : unlessFinished(saved.fight)) ?? (hasWords(fight) ? saved.fight : undefined),
    asking: undefined,
    past: unlessFinished(saved.past),
    tournament: unlessFinished(saved.tournament),
    answers: unfinishedAnswers(saved.answers),
  });
}
