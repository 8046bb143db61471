import type { FightEvent } from '../../kernel/fight';
import { LIMITS } from '../../kernel/limits';
import {
  awaited,
  callOff,
  choose,
  concede,
  eventsOf,
  playerOf,
  STOPPED,
  watch,
  type Game,
  type Match,
  type Progress,
} from '../../kernel/match';
import { required } from '../../kernel/mistake';
import type { App } from '../app';
import type { SavedFight } from '../saving/format';
import type { FightPlan, FightSession, Move } from '../session';
import { followPause, interruptedGame } from './pauses';
import { termsFor } from './players-words';
import { gameFor, loadFight, storeFight } from './saved-fight';
import { andThen, syncedWithStory } from './sync-with-story';
import { advanceFight, beginFight, syncFight } from './turn';

/** A defense that stops everything is no stalemate by the rules, but a clever opponent picks it for ever. */
function mayCallDraw({ ruleset }: Game, { match, scoredOn = 0 }: SavedFight): boolean {
  const { turns } = match.state;
  return turns - scoredOn >= LIMITS.standoff || (Boolean(ruleset.canDragOn) && turns >= LIMITS.longBattle);
}

function movesIn(app: App, { options }: FightPlan, fight: SavedFight): Move[] {
  const game = gameFor(app, fight);
  const { match } = fight;
  const waiting = awaited(game, match);
  const moves: Move[] = [];
  for (const seat of waiting) {
    for (const option of game.ruleset.options(match.config, match.state, seat))
      moves.push({ type: 'choose', seat, option });
    if (options['give-up']) moves.push({ type: 'give-up', seat });
    if (mayCallDraw(game, fight)) moves.push({ type: 'call-draw', seat });
  }
  if (!waiting.length && !match.pause) moves.push({ type: 'next' }, { type: 'skip' });
  // The safety tool of any game between people, and of one that <<prematch>> led to.
  if (match.humans > 1 || termsFor(app, fight.key, fight.people)) moves.push({ type: 'stop' });
  return moves;
}

function progressOf(game: Game, match: Match, move: Move): Progress {
  switch (move.type) {
    case 'choose':
      return choose(game, match, move.seat, move.option);
    case 'give-up':
      return concede(game, match, move.seat);
    case 'call-draw':
      return callOff(match, 'stalemate');
    case 'stop':
      return callOff(match, STOPPED);
    default:
      return watch(game, match, move.type === 'next' ? 1 : Infinity);
  }
}

const isSameMove = (a: Move, b: Move): boolean =>
  Object.entries(a).every(([field, value]) => Reflect.get(b, field) === value);

function play(app: App, plan: FightPlan, fight: SavedFight, move: Move): FightEvent[] {
  const { host } = app;
  // Nobody watches the turns that are skipped, and there may be thousands.
  const witness = move.type === 'skip' ? undefined : plan.recorder?.witness;
  const game = { ...interruptedGame(app, gameFor(app, fight), fight), witness };
  // A link or a dialog may have changed the story, and withdrawn this move, since the moves were listed.
  const progress = andThen(game, syncedWithStory(app, game, fight), (match) =>
    movesIn(app, plan, { ...fight, match }).some((allowed) => isSameMove(allowed, move))
      ? progressOf(game, match, move)
      : { match, exchanges: [] },
  );
  const advance = (): void => {
    host.forgetFuture();
    advanceFight(app, plan, fight, progress);
  };
  const chosenBy = progress.match.pause?.chosenBy;
  if (fight.match.pause || chosenBy === undefined || playerOf(game, progress.match, chosenBy) === null) advance();
  else {
    // One who picks Talk means to go there, and needs no second button for it.
    const visit = host.currentVisit();
    host.asLink(() => {
      advance();
      const paused = visit === host.currentVisit() && loadFight(app, fight.key);
      if (paused && !paused.result) followPause(app, paused);
    });
  }
  return eventsOf(progress.exchanges);
}

export function fightSession(app: App, plan: FightPlan): FightSession {
  const state = (): SavedFight | undefined => loadFight(app, plan.key);
  const exitsOf = ({ result }: SavedFight): ReturnType<FightPlan['exits']> =>
    result ? plan.exits(result, rematch) : [];

  function rematch(): void {
    app.host.forgetFuture();
    beginFight(app, plan, required(state()));
  }

  return {
    state,
    actions(fight) {
      if (fight.result) return exitsOf(fight).map(({ id, label }) => ({ type: 'exit', id, label }));
      const moves = movesIn(app, plan, fight);
      return fight.match.pause ? [{ type: 'follow' }, ...moves] : moves;
    },
    apply(fight, action) {
      if (action.type === 'exit')
        exitsOf(fight)
          .find(({ id }) => id === action.id)
          ?.run();
      else if (action.type === 'follow') followPause(app, fight);
      else if (!fight.result) return play(app, plan, fight, action);
      return [];
    },
    open(last) {
      const fight = state();
      if (!fight) return beginFight(app, plan, last);
      if (!fight.result || fight.endedIn === undefined) return;
      const untilLeaving = !exitsOf(fight).some(({ id }) => id === 'continue');
      storeFight(app, { ...fight, endedIn: undefined, untilLeaving });
    },
    sync() {
      const fight = state();
      if (fight) syncFight(app, plan, fight);
    },
  };
}
