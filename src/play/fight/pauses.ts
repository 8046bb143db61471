/** The points at which a fight waits for the story. */
import type { Game } from '../../kernel/match';
import type { FightPage } from '../../view/fight-page';
import type { App } from '../app';
import type { FightStart } from '../module';
import { passageOf, type SavedFight } from '../saving/format';
import { asSaved, readSaved } from '../saving/saved';
import type { FightPlan } from '../session';
import { loadFight, storeFight } from './saved-fight';

/** The game of a saved fight, which stops where a module interrupts it. */
export function interruptedGame(app: App, game: Game, fight: FightStart): Game {
  const interrupt: Game['interrupt'] = (match, events) =>
    app.modules.map((module) => module.interrupt?.(app, game, fight, match, events)).find(Boolean);
  return { ...game, interrupt };
}

export function followPause(app: App, fight: SavedFight): void {
  const { pause } = fight.match;
  if (!pause) return;
  app.host.asLink(() => {
    storeFight(app, { ...fight, match: { ...fight.match, pause: { ...pause, followed: true } } });
    app.host.goTo(pause.passage);
  });
}

/** Call it as the reader leaves a passage. One who leaves an interrupt by the sidebar, or a closed tab, has yet to answer it. */
export function noteLeaving(app: App, isOwnWay: boolean): void {
  const fight = asSaved(app, app.host.variables().haymaker)?.fight;
  const here = app.host.passageName();
  if (!fight?.match.pause?.followed || here === passageOf(fight.key) || (fight.unanswered ?? here) !== here) return;
  storeFight(app, { ...fight, unanswered: isOwnWay ? undefined : here });
}

export function pausedOf(
  app: App,
  { match: { pause }, interrupts, result }: SavedFight,
  follow: () => void,
): FightPage['paused'] {
  if (!pause || result) return undefined;
  const { label, say } = interrupts?.find(({ id }) => id === pause.interrupt) ?? {};
  return {
    message: say ?? app.say('fight.paused'),
    action: { id: 'interrupt', label: label ?? app.say('fight.continue'), run: follow },
  };
}

/**
 * Coming back to its passage takes up the fight that the reader left for the story, whatever the arguments come to
 * this time: an encounter that was picked at random is not picked again. So does a load, or a way back that was
 * asked for by name, as a new edition of the story may list other fighters.
 */
export function adoptLeftFight(app: App, { key, revealedIn }: FightPlan): void {
  const fight = loadFight(app);
  if (!fight || fight.key === key || fight.revealedIn !== revealedIn || passageOf(fight.key) !== passageOf(key)) return;
  const isAskedFor = app.resuming === fight.key;
  const isLoaded = app.host.isRevisit() && !revealedIn && !readSaved(app).asking;
  const wasLeft = fight.match.pause?.followed || fight.endedIn !== undefined;
  if (!(wasLeft || isAskedFor || isLoaded)) return;
  if (isAskedFor) app.resuming = key;
  storeFight(app, { ...fight, key });
}
