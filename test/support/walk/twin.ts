/** A reader who never goes Back, reloads or loads, and takes only the presses on one path. This runs in the browser. */
import { openTab, type Press } from './tab';

/** A place that presses lead to from the start. `view` is what the twin has there. */
export interface Path {
  before?: Path;
  press?: Press;
  /** The keys of the fights that are over, and wait for their Continue. */
  endings: string[];
  view: ReturnType<Awaited<ReturnType<typeof openTab>>['view']>;
}

export const START_LUCK = 0.37;

/** The twin leaves the storage to the reader. It notes what StoryInit gave, to begin again without the cost of opening the story. */
const NOTE_START = `
for (const store of [session, storage]) Object.assign(store, { get: () => null, set: () => true, delete: () => true });
jQuery(document).one(':passageinit', () => {
  const [start, pull] = [clone(State.variables), State.prng.pull];
  window.beginAgain = (passage) => {
    State.reset();
    Object.assign(State.variables, clone(start));
    while (State.prng.pull < pull) State.random();
    Engine.play(passage);
  };
});
`;

export async function openTwin(html: string) {
  const tab = await openTab(html.replace(/<script[^>]*id="twine-user-script"[^>]*>/, `$&${NOTE_START}`), START_LUCK);
  const { Config, window } = tab;
  Config.history.maxStates = 1;
  Object.assign(Config.saves, window.SugarCube.Save.browser ? { maxAutoSaves: 0 } : { autosave: false });
  await tab.settle();
  const start: Path = { view: tab.view(), endings: [] };
  let at = start;

  let endings: string[] = [];
  const leave = (passage: string) => void (endings = endings.filter((key) => JSON.parse(key)[0] !== passage));
  const api = window.SugarCube.setup.haymaker;
  const { abandon } = api;
  api.abandon = (passage: string) => (leave(passage), abandon(passage));

  /** The twin could be wrong in just the same way as the reader, so this is checked apart: a fight is won only once. */
  function noteEndings({ fight, saved }: Path['view']) {
    if (fight?.match && endings.includes(fight.key)) throw new Error(`${fight.key} was over, and has begun again.`);
    const waits = fight?.outcome && fight.key !== saved?.tournament?.key && tab.action('continue');
    if (waits && JSON.parse(fight.key)[0] === tab.State.passage) endings = [...endings, fight.key];
  }

  async function follow(path: Path) {
    if (path.before) {
      await follow(path.before);
      return tab.press(path.press!);
    }
    tab.setLuck(START_LUCK);
    window.beginAgain(start.view.passage);
    await tab.settle();
  }

  return {
    start,
    async after(before: Path, press: Press): Promise<Path> {
      if (at !== before) await follow(before);
      endings = before.endings;
      if (tab.find(press.controls[0])?.dataset.action?.match(/continue|rematch|anew/)) leave(tab.State.passage);
      await tab.press(press);
      if (tab.problems().length) throw new Error(`The twin met this: ${tab.problems()}`);
      const view = tab.view();
      noteEndings(view);
      return (at = { before, press, view, endings });
    },
  };
}
