import { isRecord, withoutUndefined } from '../../core/json';
import type { App } from '../app';
import { hasWords } from '../fight/narration';
import { passageOf } from '../resuming/games';
import { migrated } from './migrate';
import { asSaved, isFromNewerPack } from './saved';

const unlessFinished = (part: unknown): unknown => (isRecord(part) && part.untilLeaving ? undefined : part);

function unfinishedAnswers(answers: unknown): unknown {
  return isRecord(answers)
    ? Object.fromEntries(Object.entries(answers).filter(([, form]) => unlessFinished(form)))
    : answers;
}

/** Drops what was finished, and was kept only until the reader left its passage. It leaves damage as it finds it. */
export function dropFinished(app: App): void {
  const variables = app.host.variables();
  const saved = migrated(variables.haymaker, app.sums);
  if (!isRecord(saved) || isFromNewerPack(saved)) return;
  // One that the story ended from another passage is still there for a link straight back, and for no longer.
  const { key = '', endedIn } = asSaved(app, saved)?.fight ?? {};
  const isPassed = endedIn !== undefined && ![endedIn, passageOf(key)].includes(app.host.passageName());
  variables.haymaker = withoutUndefined({
    ...saved,
    // What the players wrote stays until they are asked.
    fight:
      (isPassed ? undefined : unlessFinished(saved.fight)) ??
      (hasWords(asSaved(app, saved)?.fight) ? saved.fight : undefined),
    asking: undefined,
    past: unlessFinished(saved.past),
    tournament: unlessFinished(saved.tournament),
    answers: unfinishedAnswers(saved.answers),
  });
}
