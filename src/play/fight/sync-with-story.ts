/** The story may have changed since the last click: a potion bought, a knife found, a wound taken. */
import type { FightEvent, StoryValues } from '../../kernel/fight';
import type { Seat } from '../../kernel/fighter';
import { isSame } from '../../kernel/json';
import {
  amend,
  outcomeOf,
  storyValuesFor,
  withAnswers,
  type Game,
  type Match,
  type Progress,
} from '../../kernel/match';
import type { App } from '../app';
import { whileReading } from '../reading';
import type { SavedFight } from '../saving/format';
import { readNumber, readStory } from '../story-values';

/** A change in Health that the story made, under rules that have no event for one. */
export interface StoryChange extends FightEvent {
  type: '-story';
  seat: Seat;
  change: number;
}

export const isStoryChange = (event: FightEvent): event is StoryChange => event.type === '-story';

export function changeHealth(
  { ruleset }: Game,
  draft: Match,
  seat: Seat,
  amount: number,
  emit: (event: StoryChange) => void,
): void {
  const health = (): number => ruleset.tally(draft.state).health[seat];
  const before = health();
  ruleset.changeHealth?.(draft.config, draft.state, seat, amount);
  // A choice that was waiting may have been aimed at someone who has now fallen.
  if (health() <= 0) draft.pending.fill(null);
  if (health() !== before) emit({ type: '-story', seat, change: health() - before });
}

/** The story's values that were last found to change nothing in a match. A click then need not try them again. */
const heard = new WeakMap<Match, StoryValues>();

/** The match as the story's variables now have it. It is the same match if they change nothing. */
export function syncedWithStory(app: App, game: Game, fight: SavedFight): Progress {
  const { ruleset } = game;
  const widened = whileReading(app, () =>
    app.modules.reduce((saved, module) => module.widenMatch?.(app, fight) ?? saved, fight.match),
  );
  const match = withAnswers(game, widened, (question) => readNumber(app, question));
  const moved = app.modules.flatMap((module) => module.healthChanges?.(app, game, fight) ?? []);
  const story = whileReading(app, () =>
    storyValuesFor(ruleset, match.config, (expression) => readStory(app, expression)),
  );
  if (!moved.length && isSame(story, heard.get(match) ?? {})) return { match, exchanges: [] };
  const progress = amend(game, match, (draft, _, emit) => {
    ruleset.refresh?.(draft.config, draft.state, story, emit);
    for (const [seat, amount] of moved) changeHealth(game, draft, seat, amount, emit);
  });
  if (progress.exchanges.length || !isSame(progress.match, match)) return progress;
  heard.set(match, story);
  return { match, exchanges: [] };
}

/** One move after another. */
export function andThen(game: Game, first: Progress, make: (match: Match) => Progress): Progress {
  if (outcomeOf(game, first.match)) return first;
  const { match, exchanges } = make(first.match);
  return { match, exchanges: [...first.exchanges, ...exchanges] };
}
