/** The points at which a fight waits for the story. */
import type { StoryValue } from '../../kernel/fight';
import type { FightSetup, Person } from '../../kernel/fighter';
import { own, withoutUndefined } from '../../kernel/json';
import type { Game, Match } from '../../kernel/match';
import { factsOf, messageOf, Mistake } from '../../kernel/mistake';
import type { Ruleset } from '../../kernel/ruleset';
import { unknownName } from '../../kernel/unknown-name';
import type { FightPage } from '../../view/fight-page';
import type { App } from '../app';
import { allDefinitions, idsOf, optionsOf } from '../definitions';
import { namesIn, plainCondition, plainTest } from '../plain-formula';
import { passageOf } from '../resuming/games';
import type { SavedFight, SavedInterrupt } from '../saving/format';
import { asSaved } from '../saving/saved';
import { readStory } from '../story-values';
import type { FightPlan } from './plan';
import { loadFight, storeFight } from './saved-fight';

type Position = Pick<Match, 'config' | 'state'>;

function holds(
  app: App,
  ruleset: Ruleset,
  position: Position,
  people: readonly Person[],
  when: string,
  written: Record<string, number>,
): boolean {
  const read = (expression: string): StoryValue => own(written, expression) ?? readStory(app, expression);
  if (ruleset.storyActs) return ruleset.storyActs.holds(position, when, { read, definitions: allDefinitions(app) });
  return plainTest(app, when, { names: namesIn(app, ruleset, position, people), written });
}

/** A copy of each interrupt that a fight lists, since it keeps what it began with. */
export function interruptsOf(app: App, { options }: FightSetup): SavedInterrupt[] {
  const { interrupts: listed } = options;
  return (Array.isArray(listed) ? listed : []).map((id) => {
    const given = optionsOf(app, 'interrupt', id);
    if (!given)
      throw unknownName(
        'interrupt',
        id,
        idsOf(app, 'interrupt'),
        `To define one, put <<interrupt "${id}">> in StoryInit.`,
      );
    return withoutUndefined({
      id,
      when: String(given.when),
      show: String(given.show),
      label: given.label?.toString(),
      say: given.say?.toString(),
    });
  });
}

/** Throws for a condition that names what this fight lacks. What the story has yet to set is no mistake. */
export function rehearseInterrupts(app: App, ruleset: Ruleset, position: Position, setup: FightSetup): void {
  for (const { id, when } of interruptsOf(app, setup)) {
    try {
      if (ruleset.storyActs)
        ruleset.storyActs.holds(position, when, { read: () => 1, definitions: allDefinitions(app) });
      else plainCondition(when, { names: namesIn(app, ruleset, position, setup.fighters) });
    } catch (error) {
      throw new Mistake(`The interrupt "${id}": ${messageOf(error)}`, {
        code: 'other',
        ...factsOf(error),
        definition: { kind: 'interrupt', id },
      });
    }
  }
}

/** The game of a saved fight, with its interrupts in force. */
export function interruptedGame(
  app: App,
  game: Game,
  fight: Pick<SavedFight, 'interrupts' | 'people' | 'bound'>,
): Game {
  const { interrupts = [], people, bound = [] } = fight;
  const interrupt: Game['interrupt'] = (match, events) => {
    const waiting = interrupts.filter(({ id }) => !match.interrupted?.includes(id));
    const written = Object.fromEntries([
      ...events.flatMap(({ sets }) => (sets ? [[sets.variable, sets.value]] : [])),
      ...bound.map(({ seat, variable }) => [variable, game.ruleset.tally(match.state).health[seat]]),
    ]);
    const due = waiting.find(({ when }) => holds(app, game.ruleset, match, people, when, written));
    return due && { passage: due.show, interrupt: due.id };
  };
  return interrupts.length ? { ...game, interrupt } : game;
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
 * this time: an encounter that was picked at random is not picked again.
 */
export function takeUpAgain(app: App, { key, revealedIn }: FightPlan): void {
  const fight = loadFight(app);
  const wasLeft = fight?.match.pause?.followed || fight?.endedIn !== undefined;
  if (
    !fight ||
    !wasLeft ||
    fight.key === key ||
    fight.revealedIn !== revealedIn ||
    passageOf(fight.key) !== passageOf(key)
  )
    return;
  storeFight(app, { ...fight, key });
}
