import { awaited } from '../../kernel/match';
import { required } from '../../kernel/mistake';
import type { FightPage } from '../../view/fight-page';
import type { App } from '../app';
import { inSlices } from '../in-slices';
import type { Outlet } from '../outlet';
import { preferencesOf } from '../preferences';
import { whileReading } from '../reading';
import type { SavedFight } from '../saving/format';
import type { FightPlan, Move, Rematched } from '../session';
import { showChanges } from '../story-values';
import { fightSession } from './fight-session';
import { createMoveRecorder } from './move-recorder';
import { pageOf } from './page';
import { gameFor } from './saved-fight';
import type { ShownFight } from './shown-fight';
import { prepareTactics } from './turn';

function play(app: App, shown: ShownFight, move: Move): void {
  const { session, holder } = shown;
  const before = shown.fight();
  if (before.result) return;
  Object.assign(shown, { holder: null, draft: [], question: undefined });
  session.apply(before, move);
  // One person may answer two prompts in a row, but a reveal is for all to see.
  const after = holder === null ? undefined : session.state();
  const isSameTurn = after?.match.state.turns === before.match.state.turns;
  if (isSameTurn && awaited(gameFor(app, after), after.match).some((seat) => seat === holder)) shown.holder = holder;
}

/** Sets each computer fighter's long thought going, as one piece of work. The fight is read in its first slice. */
function* thoughtsOf(app: App, read: () => SavedFight | undefined): Generator<number> {
  const fight = read();
  if (!fight || fight.result) return;
  for (const thought of prepareTactics(app, fight)) yield* { [Symbol.iterator]: () => thought };
}

/** Resumes the planned fight, or starts it. `last` is an older one, of which it is the rematch. */
export function showFight(app: App, outlet: Outlet, planned: FightPlan, last?: Rematched): void {
  const plan = { ...planned, recorder: app.unseen ? undefined : createMoveRecorder() };
  const session = fightSession(app, plan);
  const display = outlet.openFight();
  const live = (): boolean => outlet.live() && display.isOpen();
  // An event handler may leave the passage at any step.
  const liveFight = (): SavedFight | undefined => (live() ? session.state() : undefined);
  let thinking = false;

  function change(edit: () => void, { redraw } = { redraw: true }): void {
    if (!live()) return;
    try {
      shown.notice = undefined;
      edit();
      if (redraw && live()) session.sync();
      const fight = redraw && liveFight();
      if (!fight) return;
      app.host.setMusic(
        preferencesOf(app).music !== false && !fight.result ? plan.options.music?.toString() : undefined,
      );
      const page = (): FightPage => whileReading(app, () => pageOf(app, shown, fight));
      if (app.unseen) app.unseen.fight(shown, live, page);
      else display.draw(page());
      showChanges(app);
    } catch (error) {
      outlet.fail(error);
    }
  }

  function moveNow(made: Move): void {
    thinking = false;
    change(() => play(app, shown, made));
  }

  function move(made: Move): void {
    if (thinking) return;
    thinking = true;
    inSlices(thoughtsOf(app, liveFight), {
      wanted: () => thinking && live(),
      done: () => moveNow(made),
      failed: outlet.fail,
    });
    if (thinking) change(() => (shown.notice = app.say('fight.thinking')));
  }

  const shown: ShownFight = {
    plan,
    session,
    display,
    bout: 0,
    holder: null,
    draft: [],
    exporting: false,
    fight: () => required(session.state()),
    change,
    move,
    moveNow,
    leave(drawn, action) {
      if (!live()) return;
      if (action.type !== 'exit' || action.id !== 'rematch')
        return void session.apply(session.state() ?? drawn, action);
      Object.assign(shown, { bout: shown.bout + 1, holder: null, draft: [] });
      change(() => session.apply(drawn, action));
    },
  };

  app.fightOnPage = {
    redraw: () => change(() => undefined),
    endingOf: (key) => (live() && key === plan.key ? plan : undefined),
  };
  change(() => session.open(last));
  if (app.unseen) return;
  // A head start, while the reader takes in the scene. What goes wrong in it is met again, and shown, at the first move.
  setTimeout(() =>
    inSlices(thoughtsOf(app, liveFight), { wanted: () => !thinking && live(), failed: () => undefined }),
  );
}
