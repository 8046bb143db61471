import { describe, expect, test } from 'vitest';
import { play, type BuildOptions, type Page } from '../support/story';

const ART = ['wolf', 'cave', 'den']
  .map((name) => `:: ${name} [Twine.image]\ndata:image/png;base64,${name}`)
  .join('\n\n');

const enter = (init: string, fight: string, options?: BuildOptions): Promise<Page> =>
  play(`:: StoryInit\n${init}\n\n:: Start\n<<fight ${fight} seed 1>>\n\n${ART}`, options);

const valuesOf = (page: Page, selector: string, attribute: string): (string | null)[] =>
  [...page.document.querySelectorAll(selector)].map((element) => element.getAttribute(attribute));

describe.each(['battle', 'brawl', 'stances', 'closed-fists'])('under the rules %s', (rules) => {
  test('a figure, a sprite and a backdrop reach the stage, through like too, and stay out of the save', async () => {
    const page = await enter(
      '<<fighter "you" figure "Knight">><<fighter "wolf" sprite [[wolf]] size 1.5>><<fighter "cub" like "wolf">>',
      `"you" "cub" rules "${rules}" backdrop "cave"`,
      { pack: 'picked' },
    );
    expect(valuesOf(page, '.hm-piece svg', 'data-figure')).toEqual(['knight']);
    expect(valuesOf(page, '.hm-stage img', 'src')).toEqual([
      'data:image/png;base64,cave',
      'data:image/png;base64,wolf',
    ]);
    expect([JSON.stringify(page.variables.haymaker).includes('base64'), page.problems()]).toEqual([false, []]);
  });
});

test('one who is summoned has their figure', async () => {
  const page = await enter(
    '<<fighter "imp" figure "bird">><<maneuver "call" summons "imp">><<fighter "you" attacks "call">><<fighter "wolf">>',
    '"you" vs "wolf"',
  );
  page.choose('Call');
  expect(valuesOf(page, '.hm-piece svg', 'data-figure')).toEqual(['bird']);
});

test("an encounter's backdrop comes before the fight's", async () => {
  const init =
    '<<fighter "you">><<fighter "wolf">><<party "you">><<encounter "pack" in "wood" foes "wolf" backdrop "den">>';
  const page = await enter(init, 'party meets "wood" backdrop "cave"');
  expect(valuesOf(page, '.hm-backdrop', 'src')).toEqual(['data:image/png;base64,den']);
});

test("a story's own stats of these names are only stats", async () => {
  const stats = '<<stat "size">><<stat "figure">><<stat "sprite">>';
  const page = await enter(
    `${stats}<<fighter "you" size 3 figure 2 sprite 1>><<fighter "wolf" size 40>>`,
    '"you" vs "wolf"',
  );
  expect(valuesOf(page, '.hm-stat', 'data-term')).toEqual(['Size 3', 'Figure 2', 'Sprite 1', 'Size 40']);
  const scales = valuesOf(page, '.hm-card', 'style').map((style) => /--_scale:[^;]*/.exec(style!)![0]);
  expect([new Set(scales).size, valuesOf(page, '.hm-stage :is(img, svg)', 'class'), page.problems()]).toEqual([
    1,
    [],
    [],
  ]);
});

test.each([
  ['size 150', 'a number from 0.25 to 4'],
  ['figure "dargon"', 'Did you mean "dragon"?'],
])('%s is an error', async (option, message) => {
  const page = await play(`:: Start\n<<fighter "you" ${option}>>`);
  expect(page.problems().join()).toContain(message);
});

test('hide "stage" gives plain cards', async () => {
  const page = await enter('<<fighter "you" figure "mage">><<fighter "rat">>', '"you" vs "2 rat" hide "stage"');
  expect([valuesOf(page, '.hm-stage, .hm-queue', 'class'), Object.keys(page.meters()).length]).toEqual([[], 3]);
});

test('the order of turns starts with whoever is to act, and leaves out the fallen', async () => {
  const page = await enter(
    '<<maneuver "slay" damage 99 hit "true">><<fighter "you" speed 2 attacks "slay">><<fighter "mira" speed 1>><<fighter "rat">>',
    '"mira" "you" vs "2 rat"',
  );
  const order = () => valuesOf(page, '.hm-queue', 'aria-label');
  expect(order()).toEqual(['Order of turns: You, Mira, Rat 1, Rat 2']);
  page.choose('Slay');
  expect(order()).toEqual(['Order of turns: Mira, Rat 2, You']);
});

test('a fighter changes shape in mid-fight, with no warning that the change must wait', async () => {
  const page = await play(`:: StoryInit
<<fighter "you">><<fighter "wolf" figure "person">>

:: Start
<<fight "you" vs "wolf">>

:: Moon
<<fighter "wolf" figure "beast">>`);
  page.choose();
  page.go('Moon');
  page.go('Start');
  expect([valuesOf(page, '.hm-piece svg', 'data-figure'), page.warnings]).toEqual([['beast'], []]);
});
