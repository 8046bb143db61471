import { awaited, informed } from '../../src/core/match';
import { h } from '../../src/ui/dom';
import { inSlices } from '../../src/ui/in-slices';
import { mountFight } from '../../src/ui/mount-fight';
import { forgetFuture } from '../host';
import type { Place } from '../place';
import { say } from '../registry';
import { recording } from '../saving/moment';
import { readSaved } from '../saving/saved';
import { ask } from '../story-values';
import type { Desk, Move } from './desk';
import { setMusic } from './music';
import { pageOf } from './page';
import type { FightPlan } from './plan';
import { gameFor, loadFight, type SavedFight } from './saved-fight';
import { thoughtsOf } from './thinking';
import { advanceFight, beginFight, hearStory } from './turn';

function play(desk: Desk, make: Move): void {
  const fight = desk.fight();
  if (fight.result) return;
  const game = gameFor(fight);
  // A link or a dialog may have changed the story since the choices were drawn.
  const progress = make(game, informed(game, fight.match, ask));
  // One person may answer two prompts in a row, but a reveal is for all to see.
  const sameTurn = progress.match.state.turns === fight.match.state.turns;
  if (!sameTurn || !awaited(game, progress.match).some((seat) => seat === desk.holder)) desk.holder = null;
  desk.draft = [];
  forgetFuture();
  advanceFight(desk.plan, fight, progress);
}

function rematch(desk: Desk): void {
  Object.assign(desk, { bout: desk.bout + 1, holder: null, draft: [] });
  forgetFuture();
  beginFight(desk.plan, desk.fight());
}

/** Resumes the planned fight, or starts it. */
export function showFight(place: Place, plan: FightPlan): void {
  const root = h('div');
  place.root.replaceChildren(root);
  const draw = mountFight(root, say);
  const live = (): boolean => place.live() && root.parentNode === place.root;
  // An event handler may leave the passage at any step.
  const shownFight = (): SavedFight | undefined => (live() ? loadFight(plan.key) : undefined);
  let thinking = false;

  function change(edit: () => void, { redraw } = { redraw: true }): void {
    if (!live()) return;
    try {
      desk.notice = undefined;
      recording(() => {
        edit();
        const edited = shownFight();
        if (edited) hearStory(plan, edited);
      });
      const fight = redraw && shownFight();
      if (!fight) return;
      setMusic(readSaved().music !== false && !fight.result ? (plan.options.music as string | undefined) : undefined);
      draw(pageOf(desk, fight));
    } catch (error) {
      place.fail(error);
    }
  }

  function moveNow(make: Move): void {
    thinking = false;
    change(() => play(desk, make));
  }

  function move(make: Move): void {
    if (thinking) return;
    thinking = true;
    inSlices(thoughtsOf(shownFight), {
      wanted: () => thinking && live(),
      done: () => moveNow(make),
      failed: place.fail,
    });
    if (thinking) change(() => (desk.notice = say('fight.thinking')));
  }

  const desk: Desk = {
    plan,
    bout: 0,
    holder: null,
    draft: [],
    exporting: false,
    fight: () => loadFight(plan.key) as SavedFight,
    change,
    move,
    moveNow,
    restart: () => change(() => rematch(desk)),
  };

  change(() => loadFight(plan.key) ?? beginFight(plan));
  // A head start, while the reader takes in the scene. What goes wrong in it is met again, and shown, at the first move.
  setTimeout(() => inSlices(thoughtsOf(shownFight), { wanted: () => !thinking && live(), failed: () => undefined }));
}
