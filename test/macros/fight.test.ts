import { describe, expect, test } from 'vitest';
import { buildTwee, openHtml, packText, play } from '../support/story';
import { buttons, enter, FIGHT, health, storyOf, SURE_WIN, turns } from './support';

describe('where a fight leads', () => {
  test.each([
    ['[[Victory]]', 'Continue'],
    ['"Victory"', 'Continue'],
    ['[[Go on|Victory]]', 'Go on'],
    ['[[Go on->Victory]]', 'Go on'],
  ])('win %s is a button "%s"', async (link, label) => {
    const page = await enter({ init: SURE_WIN, cellar: `<<fight "you" "dinah" win ${link}>>` });
    page.playToEnd();
    expect(buttons(page)).not.toContain('Rematch');
    page.click(label);
    expect(page.passage).toBe('Victory');
  });

  test("a link's setter runs once, however often the button is pressed", async () => {
    const page = await enter({
      init: '<<set $n to 0>>',
      cellar: '<<fight "you" "dinah" lose [[Leave|Defeat][$n += 1]]>>',
    });
    page.click('Give up');
    const leave = page.document.querySelector<HTMLElement>('[data-action="continue"]')!;
    leave.click();
    leave.click();
    expect([page.passage, page.variables.n]).toEqual(['Defeat', 1]);
  });

  test.each([
    ['lose "Defeat" surrender "Help"', 'Help'],
    ['lose "Defeat"', 'Defeat'],
  ])('giving up with %s leads to %s', async (exits, passage) => {
    const page = await enter({ cellar: `<<fight "you" "dinah" result "$r" ${exits}>>` });
    page.click('Give up');
    page.click('Continue');
    expect([page.passage, page.variables.r]).toMatchObject([
      passage,
      { outcome: 'lose', reason: 'surrender', winner: 'dinah' },
    ]);
  });

  test('a stale button plays nothing past the ending', async () => {
    const page = await enter({ init: SURE_WIN });
    const [button] = page.choices();
    page.playToEnd();
    const log = page.log();
    button.click();
    expect([page.log(), page.problems()]).toEqual([log, []]);
  });

  test('when neither can hurt the other, the author is warned and the reader can go on', async () => {
    const page = await enter({ init: '<<fighter "you" toughness 99>><<fighter "dinah" toughness 99>>' });
    expect([page.result(), page.warnings.join()]).toEqual([
      'draw',
      expect.stringContaining('Neither fighter can ever hurt'),
    ]);
    page.click('Continue');
    expect(page.passage).toBe('Defeat');
  });

  test('entering with no Health left ends the fight once', async () => {
    const script = `window.ends = 0; $(document).on(':fightend', () => ends++);`;
    const page = await enter({ init: '<<fighter "you" wounds 40>>' }, { script });
    expect([page.result(), page.window.ends]).toEqual(['lose', 1]);
  });
});

describe('what authors can make', () => {
  test('an ambush, with no way to give up', async () => {
    const page = await enter({ cellar: '<<fight "you" "dinah" first "dinah" give-up false>>' });
    expect(page.choices()[0].textContent).toMatch(/^Block/);
    expect(buttons(page)).not.toContain('Give up');
  });

  test('wounds that carry on, but not into a rematch', async () => {
    const page = await enter({
      init: '<<fighter "you" wounds 5>>',
      cellar: '<<fight "you" "dinah" keep-wounds true seed 1>>',
    });
    page.playToEnd();
    const left = health(page);
    expect(['you', 'dinah'].map((id) => 40 - page.api.fighter(id).wounds)).toEqual(left);
    page.click('Rematch');
    expect(health(page)).toEqual([35, 40]);
  });

  test('a fighter changed in mid-story, which is saved and leaves the rest as it was', async () => {
    const first = await enter({ cellar: `<<fighter "dinah" health 55>>${FIGHT}` });
    const page = await first.reload();
    expect(page.api.fighter('dinah')).toMatchObject({ name: 'Dinah', health: 55 });
    expect(page.variables.haymaker.fighters).toEqual({ dinah: { health: 55 } });
  });

  test.each(['"dinah" "dinah"', '"dinah" "twin"'])(
    'two fighters from one definition, %s, are told apart',
    async (ids) => {
      const page = await enter({
        init: '<<fighter "twin" like "dinah">>',
        cellar: `<<fight ${ids} seed 1 result "$r">>`,
      });
      page.playToEnd();
      expect(Object.keys(page.meters())).toEqual(['Dinah 1: Health', 'Dinah 2: Health']);
      expect(Object.values(page.variables.r.health)).toEqual(health(page));
      expect(health(page)[0]).not.toBe(health(page)[1]);
    },
  );

  test('a knife that is offered only once it has been found', async () => {
    const page = await enter({
      init: '<<maneuver "knife" when $found>>',
      cellar: '<<fight "you" "dinah" first "you">>',
    });
    expect(page.choices()).toHaveLength(2);
    page.variables.found = true;
    page.go('Cellar');
    expect(page.choices()[2].textContent).toMatch(/^Knife/);
  });

  test('a bout to watch, a turn at a time or all at once', async () => {
    const page = await enter({ cellar: '<<fight "you" "dinah" humans 0>>' });
    expect(page.choices()).toEqual([]);
    page.click('Next turn');
    expect(page.api.current().turns).toBe(1);
    page.click('Skip to the result');
    expect(health(page)).toContain(0);
  });

  test('a portrait from an image passage, which the save only names', async () => {
    const picture = 'data:image/png;base64,AAAA';
    const page = await enter({
      init: '<<fighter "dinah" portrait "face">>',
      more: `:: face [Twine.image]\n${picture}`,
    });
    expect(page.document.querySelector('.haymaker img')?.getAttribute('src')).toBe(picture);
    expect(JSON.stringify(page.variables.haymaker)).not.toContain('base64');
  });

  test('a fight that a link reveals', async () => {
    const page = await enter({ cellar: `<<linkreplace "Swing">>${FIGHT}<</linkreplace>>` });
    page.click('Swing');
    turns(page, 2);
    expect(page.api.current().turns).toBe(2);
  });

  test('a name full of markup stays text', async () => {
    const name = '<b>Al</b> $gold //x// [[y]] <<run z>> {n} ?actor';
    const page = await enter({ cellar: FIGHT }, { script: `setup.al = ${JSON.stringify(name)};` });
    page.api.fighter('dinah', { name });
    page.go('Start');
    page.variables.haymaker = { ...page.variables.haymaker, fight: undefined };
    page.go('Cellar');
    turns(page, 2);
    page.click('Show the dice');
    expect(Object.keys(page.meters())[1]).toContain(name);
    expect(page.log()).toContain(`${name}: Skill 6`);
    expect([page.document.querySelector('.haymaker :is(a, em)'), page.problems()]).toEqual([null, []]);
  });
});

describe('the host story', () => {
  test.each([
    ['widget in StoryInit', { init: '<<widget "fight">>Theirs<</widget>>' }, {}],
    ['macro in StoryInit', { init: `<<run Macro.add('fight', { handler() { this.output.append('Theirs'); } })>>` }, {}],
    ['widget', { more: ':: Widgets [widget]\n<<widget "fight">>Theirs<</widget>>' }, {}],
    ['macro after the pack', {}, { script: `Macro.add('fight', { handler() { this.output.append('Theirs'); } });` }],
    [
      'macro before the pack',
      {},
      { scriptBefore: `Macro.add('fight', { handler() { this.output.append('Theirs'); } });` },
    ],
  ])('keeps its own <<fight>> %s', async (_, parts, options) => {
    const page = await enter({ ...parts, cellar: '<<fight>><<haymaker-fight "you" "dinah">>' }, options);
    expect([page.text().slice(0, 6), page.choices().length, page.problems()]).toEqual(['Theirs', 3, []]);
  });

  test('runs with one warning when the pack is pasted twice', async () => {
    const page = await enter({}, { script: packText() });
    expect([page.warnings.length, page.choices().length, page.problems()]).toEqual([1, 3, []]);
  });

  test('gets one message from a SugarCube that is too old, and its other scripts run', async () => {
    const html = buildTwee(':: Start\nHello', { script: 'window.theirs = true;' });
    const older = html.replace(/(major:(?:\{value:)? ?2\}?, ?minor:(?:\{value:)? ?)3\d/, '$129');
    expect(older).not.toBe(html);
    const page = await openHtml(older);
    expect([page.problems(), page.window.theirs]).toEqual([[expect.stringContaining('2.30 or later')], true]);
  });

  test('has no $haymaker until something needs saving', async () => {
    expect(Object.keys((await play(storyOf())).variables)).toEqual([]);
  });

  test('is told when a passage has two fights', async () => {
    const page = await enter({ cellar: FIGHT + FIGHT });
    expect([page.problems(), page.choices().length]).toEqual([[expect.stringContaining('one fight at a time')], 3]);
  });
});

describe('setup.haymaker', () => {
  test('rewords the interface', async () => {
    const page = await enter({}, { script: `setup.haymaker.strings['fight.give-up'] = 'Aufgeben';` });
    expect(buttons(page)).toContain('Aufgeben');
  });

  test("takes an author's tactics, which see a view and never the dice", async () => {
    const script = `setup.haymaker.addTactics('brawl', 'stabby', { weigh(view, options) { window.seen = view; return options.map((id) => +/knife|dodge/.test(id)); } });`;
    const page = await enter({ init: '<<fighter "dinah" tactics "stabby">>' }, { script });
    turns(page, 6);
    expect(page.log().match(/Dinah's \w+(?= (beats|fails))/g)).toEqual(Array(3).fill("Dinah's knife"));
    expect(page.window.seen).not.toHaveProperty('dice');
  });

  test('takes a whole table of words, and keeps the rest', async () => {
    const page = await enter({}, { script: `setup.haymaker.strings = { 'fight.give-up': 'Aufgeben' };` });
    expect(buttons(page)).toEqual(expect.arrayContaining(['Aufgeben', 'Show the dice']));
  });

  test('tells an author whose tactics give no number for an option', async () => {
    const script = `setup.haymaker.addTactics('brawl', 'gappy', { weigh: (view, options) => options.map((id) => ({ kick: 1 })[id]) });`;
    const page = await enter({ init: '<<fighter "dinah" tactics "gappy">>' }, { script });
    page.choose();
    expect(page.problems()).toEqual([expect.stringContaining('a number of 0 or more')]);
  });

  test('refuses a ruleset whose option would replace one that all rules have', async () => {
    const { api } = await play(storyOf());
    const { ruleset } = api.game(api.describe(['you', 'dinah']));
    expect(() => api.addRuleset({ ...ruleset, id: 'toy', fightOptions: { seed: { type: 'text' } } })).toThrow(
      'seed already exists. Use it as it is, or call yours toy-seed',
    );
  });

  test('refuses a ruleset that lacks functions, by name', async () => {
    const { api } = await play(storyOf());
    expect(() => api.addRuleset({ id: 'toy', start() {} })).toThrow(
      /needs these functions: tags, configure, waitingOn/,
    );
  });
});
