import { Mistake } from '../../kernel/mistake';
import type { Options } from '../../kernel/options';
import type { App } from '../app';
import { define } from '../define';
import { optionsOf, tablesOf } from '../definitions';
import { readSaved } from '../saving/saved';
import { checksum, isIntact } from '../saving/seal';
import { tellAuthor } from '../validate-fight';

/** The key of the unfinished fight, if this fighter is in it. */
function runningKey(app: App, id: string): string | undefined {
  const { fight } = readSaved(app);
  if (!fight || !isIntact(fight, app.checksums) || fight.result) return undefined;
  return fight.people.some((person) => person.id === id) ? fight.key : undefined;
}

/** A save that cannot be read is the next fight's to report: an error here would stop the passage from being shown. */
function isStillRunning(app: App, id: string, key: string): boolean {
  try {
    return runningKey(app, id) === key;
  } catch (error) {
    if (error instanceof Mistake) return false;
    throw error;
  }
}

/** What `<<fighter>>` does. A fight keeps the figures that it began with, so the author is told of a change that it misses. */
export function defineFighter(app: App, id: string, changes: Options, unsettled?: string[]): void {
  const before = optionsOf(app, 'fighter', id);
  define(app, 'fighter', id, changes, unsettled);
  const key = runningKey(app, id);
  if (!key) return;
  const table = tablesOf(app).fighter.options;
  const kept = (options: Options = {}): unknown =>
    checksum(Object.entries(options).filter(([keyword]) => !table[keyword]?.isLive));
  if (kept(optionsOf(app, 'fighter', id)) === kept(before)) return;
  // The same passage may be about to start that next fight.
  app.host.afterPassage(() => {
    if (!isStillRunning(app, id, key)) return;
    tellAuthor(
      app,
      `"${id}" is in a fight that is still running, and keeps the figures that it began with. This change waits for the next fight.`,
    );
  });
}
