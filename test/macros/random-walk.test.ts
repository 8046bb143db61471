/** Walks a built story at random beside a model of SugarCube's history, in which a fight is just its list of choices. */
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { play, type Page } from '../support/story';

/** The passages that hold a fight. Each is seeded, so its choices decide all that it shows. */
const FIGHTS: Record<string, string> = {
  Cellar: '"you" "dinah" seed 1',
  Ring: '"you" "dinah" rules "stances" seed 2 win-xp 0 lose-xp 0 draw-xp 0',
  Dojo: '"you" "dinah" rules "closed-fists" seed 3',
  Sewer: '"you" "dinah" vs "2 rat" seed 4',
};
const STORY = `
:: Rewards [script]
Config.history.maxStates = 200;
$(document).on(':fightend', () => { State.variables.gold += 10; });

:: StoryInit
<<set $gold to 0, $entries to 0>>
<<fighter "you" health 9 hp 2 toughness 0>><<fighter "dinah" health 9 hp 2 toughness 0>><<fighter "rat" health 3 damage "1d4">>

:: Start
Hello.

:: Street
A street.
${Object.entries(FIGHTS)
  .map(([passage, fight]) => `\n:: ${passage}\n<<set $entries++>><<fight ${fight} win [[Street]] lose [[Street]]>>`)
  .join('\n')}`;

interface Visit {
  passage: string;
  gold: number;
  entries: number;
  fight?: { passage: string; choices: number[]; over: boolean };
}

interface Model {
  history: Visit[];
  index: number;
}

const presses = fc.array(fc.record({ is: fc.constant('press'), choice: fc.nat(2) }), { minLength: 2, maxLength: 12 });
const link = fc.record({ is: fc.constant('link'), to: fc.constantFrom('Street', ...Object.keys(FIGHTS)) });
const single = fc.record({ is: fc.constantFrom('back', 'forward', 'forward', 'reload', 'save', 'load') });

/** Presses and Back come in runs, so that fights are finished and the older ones are reached. */
const runs = fc.oneof(
  { weight: 4, arbitrary: presses },
  { weight: 2, arbitrary: fc.tuple(link) },
  { weight: 1, arbitrary: fc.array(fc.constant({ is: 'back' }), { minLength: 3, maxLength: 6 }) },
  { weight: 5, arbitrary: fc.tuple(single) },
);

function follow(model: Model, passage: string, fight = model.history[model.index].fight) {
  const { gold, entries } = model.history[model.index];
  const isFight = passage in FIGHTS;
  const begun = isFight && fight?.passage !== passage ? { passage, choices: [], over: false } : fight;
  model.history.splice(++model.index, Infinity, { passage, gold, entries: entries + Number(isFight), fight: begun });
}

const choose = (page: Page, choice: number) => page.choose(choice % page.choices().length);

test('no walk of choices, links, Back, Forward, reloads, saves and loads loses a turn, rolls one again or doubles a reward', async () => {
  // What each list of choices comes to, from a page on which nothing else ever happens.
  const twin = await play(STORY, { script: 'Config.history.maxStates = 1;' });
  const known = new Map<string, { view: unknown; over: boolean }>();
  const viewOf = (page: Page) => JSON.parse(JSON.stringify(page.api.current()));
  function courseOf(passage: string, choices: number[]) {
    const key = `${passage} ${choices}`;
    if (!known.has(key)) {
      delete twin.variables.haymaker;
      twin.go(passage);
      for (const choice of choices) choose(twin, choice);
      known.set(key, { view: viewOf(twin), over: !!twin.result() });
    }
    return known.get(key)!;
  }

  const met = new Set<string>();
  const walk = fc.asyncProperty(fc.array(runs, { minLength: 30, maxLength: 30 }), async (taken) => {
    let page = await play(STORY);
    let model: Model = { history: [{ passage: 'Start', gold: 0, entries: 0 }], index: 0 };
    let saved: { text: string; model: Model } | undefined;
    for (const step of taken.flat()) {
      const here = model.history[model.index];
      const shown = here.passage in FIGHTS ? here.fight : undefined;
      if ('to' in step || ('choice' in step && !shown)) {
        const to = 'to' in step ? step.to : (here.fight?.passage ?? 'Cellar');
        page.go(to);
        follow(model, to);
      } else if ('choice' in step && shown?.over) {
        page.click('Continue');
        follow(model, 'Street');
        model.history[model.index].fight = undefined;
      } else if ('choice' in step && shown) {
        choose(page, step.choice);
        const choices = [...shown.choices, step.choice];
        const { over } = courseOf(here.passage, choices);
        model.history.splice(model.index, Infinity, {
          ...here,
          gold: here.gold + (over ? 10 : 0),
          fight: { ...shown, choices, over },
        });
      } else if (step.is === 'back') model.index -= Number(page.back());
      else if (step.is === 'forward') model.index += Number(page.forward());
      else if (step.is === 'reload') page = await page.reload();
      else if (step.is === 'save') saved = { text: page.save(), model: structuredClone(model) };
      else if (saved) {
        await page.load(saved.text);
        model = structuredClone(saved.model);
      }

      const { passage, gold, entries, fight } = model.history[model.index];
      const { length } = page.sugarcube.State.history;
      expect([page.passage, page.variables.gold, page.variables.entries, length]).toEqual([
        passage,
        gold,
        entries,
        model.history.length,
      ]);
      expect([...page.problems(), ...page.warnings.filter((warning) => warning.includes('could not'))]).toEqual([]);
      // Only a finished fight may have shrunk to its result.
      const isPast = Boolean(fight?.over && page.variables.haymaker?.past);
      if (!isPast) expect(viewOf(page)).toEqual(fight ? courseOf(fight.passage, fight.choices).view : null);
      met.add(isPast ? 'an older result' : fight?.over ? 'an ending' : step.is);
    }
    page.close();
  });
  await fc.assert(walk, { seed: 13, numRuns: 3, unbiased: true, endOnFailure: true });
  expect([...met]).toEqual(expect.arrayContaining(['an older result', 'an ending', 'reload', 'load', 'forward']));
});
