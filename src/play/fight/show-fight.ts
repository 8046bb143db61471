import { awaited, playerOf } from '../../kernel/match';
import { required } from '../../kernel/mistake';
import { inSlices } from '../../view/in-slices';
import type { App } from '../app';
import type { Outlet } from '../outlet';
import { preferencesOf } from '../preferences';
import type { SavedFight } from '../saving/format';
import { showChanges } from '../story-values';
import { andThen, syncedWithStory } from './sync-with-story';
import { followPause, interruptedGame } from './interrupts';
import { pageOf } from './page';
import type { FightPlan, Rematched } from './plan';
import { gameFor, loadFight, storeFight } from './saved-fight';
import type { Move, ShownFight } from './shown-fight';
import { thoughtsOf } from './thinking';
import { advanceFight, beginFight, syncFight } from './turn';

function play(app: App, shown: ShownFight, make: Move): void {
  const fight = shown.fight();
  if (fight.result) return;
  const game = interruptedGame(app, gameFor(app, fight), fight);
  // A link or a dialog may have changed the story since the choices were drawn.
  const progress = andThen(game, syncedWithStory(app, game, fight), make);
  // One person may answer two prompts in a row, but a reveal is for all to see.
  const sameTurn = progress.match.state.turns === fight.match.state.turns;
  if (!sameTurn || !awaited(game, progress.match).some((seat) => seat === shown.holder)) shown.holder = null;
  shown.draft = [];
  shown.question = undefined;
  const advance = (): void => {
    app.host.forgetFuture();
    advanceFight(app, shown.plan, fight, progress);
  };
  const chosenBy = progress.match.pause?.chosenBy;
  if (fight.match.pause || chosenBy === undefined || playerOf(game, progress.match, chosenBy) === null)
    return advance();
  // One who picks Talk means to go there, and needs no second button for it.
  const visit = app.host.currentVisit();
  app.host.asLink(() => {
    advance();
    const paused = visit === app.host.currentVisit() && loadFight(app, fight.key);
    if (paused && !paused.result) followPause(app, paused);
  });
}

function rematch(app: App, shown: ShownFight): void {
  Object.assign(shown, { bout: shown.bout + 1, holder: null, draft: [] });
  app.host.forgetFuture();
  beginFight(app, shown.plan, shown.fight());
}

/** Resumes the planned fight, or starts it. `last` is an older one, of which it is the rematch. */
export function showFight(app: App, outlet: Outlet, plan: FightPlan, last?: Rematched): void {
  const display = outlet.openFight();
  const live = (): boolean => outlet.live() && display.isOpen();
  // An event handler may leave the passage at any step.
  const liveFight = (): SavedFight | undefined => (live() ? loadFight(app, plan.key) : undefined);
  let thinking = false;

  function change(edit: () => void, { redraw } = { redraw: true }): void {
    if (!live()) return;
    try {
      shown.notice = undefined;
      edit();
      const edited = redraw && liveFight();
      if (edited) syncFight(app, plan, edited);
      const fight = redraw && liveFight();
      if (!fight) return;
      app.host.setMusic(
        preferencesOf(app).music !== false && !fight.result ? plan.options.music?.toString() : undefined,
      );
      display.draw(pageOf(app, shown, fight));
      showChanges(app);
    } catch (error) {
      outlet.fail(error);
    }
  }

  function moveNow(make: Move): void {
    thinking = false;
    change(() => play(app, shown, make));
  }

  function move(make: Move): void {
    if (thinking) return;
    thinking = true;
    inSlices(thoughtsOf(app, liveFight), {
      wanted: () => thinking && live(),
      done: () => moveNow(make),
      failed: outlet.fail,
    });
    if (thinking) change(() => (shown.notice = app.say('fight.thinking')));
  }

  const shown: ShownFight = {
    plan,
    display,
    bout: 0,
    holder: null,
    draft: [],
    exporting: false,
    fight: () => required(loadFight(app, plan.key)),
    change,
    move,
    moveNow,
    restart: () => change(() => rematch(app, shown)),
  };

  app.fightOnPage = {
    redraw: () => change(() => undefined),
    endingOf: (key) => (live() && key === plan.key ? plan : undefined),
  };
  change(() => {
    const fight = loadFight(app, plan.key);
    if (!fight) beginFight(app, plan, last);
    else if (fight.result && fight.endedIn !== undefined) {
      const leadsOn = plan.exits({ result: fight.result }, shown.restart).some(({ id }) => id === 'continue');
      storeFight(app, { ...fight, endedIn: undefined, untilLeaving: !leadsOn });
    }
  });
  // A head start, while the reader takes in the scene. What goes wrong in it is met again, and shown, at the first move.
  setTimeout(() =>
    inSlices(thoughtsOf(app, liveFight), { wanted: () => !thinking && live(), failed: () => undefined }),
  );
}
