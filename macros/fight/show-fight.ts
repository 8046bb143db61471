import { awaited, informed, outcomeOf } from '../../src/core/match';
import { inSlices } from '../../src/ui/in-slices';
import { mountFight } from '../../src/ui/mount-fight';
import { ask } from '../describe-fight';
import { currentMoment, forgetFuture } from '../host';
import { say } from '../registry';
import { recording } from '../saving/moment';
import { readSaved } from '../saving/saved';
import type { Desk } from './desk';
import { setMusic } from './music';
import { pageOf } from './page';
import type { FightPlan } from './plan';
import { gameFor, loadFight, storeFight, type SavedFight } from './saved-fight';
import { thoughtsOf } from './thinking';
import { advanceFight, beginFight } from './turn';

/** The story may have changed since the last click: a potion bought, a knife found. */
function hearStory(plan: FightPlan, fight: SavedFight): void {
  if (fight.result) return;
  const game = gameFor(fight);
  const match = informed(game, fight.match, ask);
  if (outcomeOf(game, match)) advanceFight(plan, fight, { match, exchanges: [] });
  else if (match !== fight.match) storeFight({ ...fight, match });
}

/** Resumes the planned fight inside `parent`, or starts it. `fail` is given whatever stops it. */
export function showFight(parent: HTMLElement, plan: FightPlan, fail: (error: unknown) => void): void {
  const root = document.createElement('div');
  parent.replaceChildren(root);
  const draw = mountFight(root, say);
  const moment = currentMoment();
  // A passage that is fading out keeps its buttons for a while.
  const live = (): boolean => currentMoment() === moment && root.parentNode === parent;
  const current = (): SavedFight | undefined => (live() ? loadFight(plan.key) : undefined);
  let thinking = false;

  const desk: Desk = {
    plan,
    bout: 0,
    holder: null,
    draft: [],
    exporting: false,
    fight: () => loadFight(plan.key) as SavedFight,

    change(edit, { redraw } = { redraw: true }) {
      if (!live()) return;
      try {
        desk.notice = undefined;
        recording(() => {
          edit?.();
          const edited = current();
          if (edited) hearStory(plan, edited);
        });
        const fight = current();
        if (!fight || !redraw) return;
        setMusic(readSaved().music !== false && !fight.result ? (plan.options.music as string | undefined) : undefined);
        draw(pageOf(desk, fight));
      } catch (error) {
        fail(error);
      }
    },

    move(make) {
      if (thinking) return;
      const play = (): void => {
        const fight = current();
        if (!fight || fight.result) return;
        const game = gameFor(fight);
        const progress = make(game, fight.match);
        // One person may answer two prompts in a row, but a reveal is for all to see.
        const keepsDevice = progress.match.state.turns === fight.match.state.turns;
        if (!keepsDevice || !awaited(game, progress.match).some((seat) => seat === desk.holder)) desk.holder = null;
        desk.draft = [];
        forgetFuture();
        advanceFight(plan, fight, progress);
      };
      desk.change(() => {
        thinking = true;
        let waited = false;
        const done = (): void => {
          thinking = false;
          if (waited) desk.change(play);
          else play();
        };
        inSlices(thoughtsOf(desk.fight()), { wanted: live, done, failed: fail });
        waited = true;
        if (thinking) desk.notice = say('fight.thinking');
      });
    },

    restart() {
      desk.change(() => {
        Object.assign(desk, { bout: desk.bout + 1, holder: null, draft: [] });
        forgetFuture();
        beginFight(plan);
      });
    },
  };

  desk.change(() => {
    if (!loadFight(plan.key)) beginFight(plan);
    const fight = current();
    if (!fight || fight.result) return;
    // A head start, while the reader takes in the scene.
    setTimeout(() => live() && inSlices(thoughtsOf(fight), { wanted: () => live() && !thinking, failed: fail }));
  });
}
