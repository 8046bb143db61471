import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { inRoot } from '../../build/paths';
import { parseTwee } from '../../src/twee/parse-twee';
import { isOrdinary } from '../../src/twee/story';
import { blocksIn } from '../docs/pages';
import { fixLuck } from '../support/luck';
import { buildTwee, play, type BuildOptions, type Page } from '../support/story';

const CAST = ':: StoryInit\n<<fighter "you">><<fighter "rat">>\n\n:: Start\n';
const FIGHTS = {
  battle: '<<fight "you" vs "rat" seed 1>>',
  brawl: '<<fight "you" "rat" seed 1>>',
  stances: '<<fight "you" "rat" rules "stances" seed 1>>',
  'closed-fists': '<<fight "you" "rat" rules "closed-fists" seed 1>>',
};
const PASTE = /Paste haymaker\.js in place of this copy/;

const pressOn = (page: Page, turn: number) =>
  (page.choices()[turn % page.choices().length] ?? page.document.querySelector('.passage .haymaker-primary'))?.click();

/** The markup of each passage, before and after some presses. */
async function pagesOf(twee: string, pack: BuildOptions['pack']) {
  const page = await play(twee, { pack, prepare: (window) => window.eval(fixLuck('"alike"')) });
  const seen = [];
  for (const { name } of parseTwee(twee, 'a').filter(isOrdinary)) {
    page.go(name);
    for (let turn = 0; turn < 4; turn++) {
      seen.push(page.document.querySelector('.passage')!.innerHTML);
      pressOn(page, turn);
    }
  }
  return { seen, problems: page.problems(), variables: JSON.stringify({ ...page.variables, haymaker: null }) };
}

const recipes = readdirSync(inRoot('docs', 'recipes'))
  .filter((file) => file.endsWith('.twee'))
  .map((place) => ({ place, code: readFileSync(inRoot('docs', 'recipes', place), 'utf8') }));

// ALL_EXAMPLES=1 compares every example in the manual too.
it.each([...recipes, ...(process.env.ALL_EXAMPLES ? blocksIn('twee') : [])])(
  '$place reads the same with the modules that are picked as with all of them',
  async ({ code }) => {
    expect(await pagesOf(code, 'picked')).toEqual(await pagesOf(code, undefined));
  },
);

describe.each(Object.entries(FIGHTS))('%s', (game, fight) => {
  const pasted = game === 'battle' ? 'battles' : 'duels';

  it('has its test panel in the file to paste, in test mode alone', async () => {
    const panelIn = async (test: boolean) =>
      (await play(CAST + fight, { pack: pasted, test })).document.querySelector('.haymaker-test') !== null;
    expect([await panelIn(true), await panelIn(false)]).toEqual([true, false]);
  });

  it('gives odds in that panel, which are exact for a brawl', async () => {
    const page = await play(CAST + fight, { pack: pasted, test: true });
    const panel = page.document.querySelector<HTMLDetailsElement>('.haymaker-test')!;
    panel.open = true;
    const figures = new RegExp(`\\d%.*${game === 'brawl' ? 'Exact' : 'An estimate'}`);
    await expect.poll(() => panel.textContent, { timeout: 60_000 }).toMatch(figures);
  });

  it('tells the author what to paste, under a pack that lacks it', async () => {
    const page = await play(CAST + fight, { pack: game === 'battle' ? 'duels' : 'battles' });
    expect(page.problems()).toEqual([expect.stringMatching(PASTE)]);
  });

  it('opens a save of the whole pack under each smaller one, and plays on alike', async () => {
    const others = Object.values(FIGHTS)
      .join('\n\n:: Elsewhere\n')
      .replace(/Elsewhere/g, (name, at) => name + at);
    // The save holds definitions and values that only other games take.
    const changes = '<<status "dazed" skip 50>><<fighter "ogre" skill "1d6 + 6" defenses "block" weapons "two">>';
    const whole = await play(`${CAST}${changes}[[Pit]]\n\n:: Pit\n${fight}\n\n:: Others\n${others}`);
    whole.go('Pit');
    for (const turn of [0, 1]) pressOn(whole, turn);
    const save = whole.save();
    whole.playToEnd();

    for (const pack of [pasted, 'picked'] as const) {
      const page = await play(`${CAST}[[Pit]]\n\n:: Pit\n${fight}`, { pack });
      await page.load(save);
      page.playToEnd();
      expect([page.log(), page.meters(), page.problems()]).toEqual([whole.log(), whole.meters(), []]);
      expect(page.variables.haymaker.statuses).toEqual(whole.variables.haymaker.statuses);
    }
  });

  it('can be left out, and each other game still plays and is checked', async () => {
    for (const other of Object.values(FIGHTS).filter((each) => each !== fight)) {
      const page = await play(CAST + other, { pack: ({ id }) => id.split('/')[0] !== game, test: true });
      page.choose();
      expect(page.problems()).toEqual([]);
    }
  });
});

it.each([
  ['a macro', '<<status "dazed">>'],
  ['an option', '<<fighter "rat" drops "$gold 1">>'],
  ['a function', '<<run setup.haymaker.gear("sword")>>'],
])('%s of a module that is left out says what to paste', async (_, markup) => {
  expect((await play(CAST + markup, { pack: 'duels' })).problems()).toEqual([expect.stringMatching(PASTE)]);
});

it("a reader's page has none of the writers' tools, and says so in test mode", async () => {
  const html = buildTwee(`${CAST}${FIGHTS.brawl}<<run setup.haymaker.describe>>`, { pack: 'picked' });
  expect(html).not.toContain('Preview a passage');
  const page = await play(CAST + FIGHTS.brawl, { pack: ({ isForWriters }) => !isForWriters, test: true });
  expect([page.api.tools, page.text()]).toEqual([undefined, expect.stringMatching(PASTE)]);
});

describe('a new edition that has lost the last use of a module', () => {
  it.each([
    ['perfect', FIGHTS.brawl],
    ['shrewd', FIGHTS.battle],
  ])('plays on a saved fight against %s tactics', async (tactics, fight) => {
    const pit = `[[Pit]]\n\n:: Pit\n${fight}`;
    const before = await play(`${CAST}<<fighter "rat" tactics "${tactics}" health 3>>${pit}`);
    before.go('Pit');
    const page = await before.reload(buildTwee(CAST + pit, { pack: 'picked' }));
    page.playToEnd();
    expect(page.problems()).toEqual([]);
  });

  it.each(['drain 50', 'on "wounded"'])('starts afresh a saved fight that has a maneuver with %s', async (option) => {
    const moves = `<<maneuver "bite" damage 1 ${option}>><<maneuver "jab" damage 1>><<fighter "rat" attacks "jab bite">>`;
    const before = await play(CAST.replace('\n\n', `${moves}\n\n`) + FIGHTS.battle);
    before.choose();
    const page = await before.reload(buildTwee(CAST + FIGHTS.battle, { pack: 'picked' }));
    expect(page.text()).toContain('Round 1');
    page.playToEnd();
    expect(page.problems()).toEqual([]);
  });

  it('plays a saved maneuver without the effect that is gone', async () => {
    const pit = `[[Pit]]\n\n:: Pit\n${FIGHTS.battle}`;
    const before = await play(`${CAST}<<maneuver "bite" damage 1 drain 50>><<fighter "rat" attacks "bite">>${pit}`);
    before.go('Pit');
    const page = await before.reload(buildTwee(CAST + pit, { pack: 'picked' }));
    page.playToEnd();
    expect([page.log(), page.problems()]).toEqual([expect.stringContaining('bites you'), []]);
  });

  it('starts its own fight in place of a saved one whose game is gone', async () => {
    const before = await play(CAST + FIGHTS.stances);
    before.choose();
    const page = await before.reload(buildTwee(`${CAST}<<fightercard "you">>${FIGHTS.battle}`, { pack: 'picked' }));
    page.playToEnd();
    expect([page.api.current().rules, page.problems()]).toEqual(['battle', []]);
  });
});
