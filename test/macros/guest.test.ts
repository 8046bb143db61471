import { describe, expect, test } from 'vitest';
import { buildTwee, openHtml, play } from '../support/story';
import { enter, FIGHT, health, snapshot, storyOf, turns } from './support';

describe('the names of the story', () => {
  test.each([
    'var session = {};',
    'const version = 3; function clone() {}',
    'var State, Macro, Story, Scripting, Wikifier, jQuery, $, Map, Set, Object, Math, window, document, JSON;',
  ])('%s changes nothing', async (script) => {
    const page = await enter({}, { script });
    turns(page, 3);
    const before = snapshot(page);
    const reloaded = await page.reload();
    expect([snapshot(reloaded), reloaded.api.current().turns, reloaded.problems()]).toEqual([before, 3, []]);
  });

  const ADD = `Macro.add('fight', { handler() { this.output.append('Theirs'); } })`;
  test.each([
    ['a passage that StoryInit includes', { init: '<<include "Macros">>', more: `:: Macros\n<<run ${ADD}>>` }],
    ['mid-story, if it is free', { cellar: `<<script>>if (!Macro.has('fight')) ${ADD}<</script>><<fight>>` }],
    ['mid-story, as a widget', { cellar: '<<widget "fight">>Theirs<</widget>><<fight>>' }],
  ])('a macro defined in %s wins, and the long name still works', async (_, parts) => {
    const more = `${'more' in parts ? parts.more : ''}\n\n:: Yard\n<<haymaker-fight "you" "dinah">>`;
    const page = await enter({ ...parts, more });
    expect([page.text(), page.problems()]).toEqual(['Theirs', []]);
    page.go('Yard');
    expect(health(page)).toEqual([40, 40]);
  });

  test('a short name can be given an alias', async () => {
    const page = await enter({ init: `<<run Macro.add('duel', 'fight')>>`, cellar: '<<duel "you" "dinah">>' });
    expect(health(page)).toEqual([40, 40]);
  });
});

describe('what an author defines', () => {
  test('wins: a ruleset called "battle", with its options mana and flee', async () => {
    const script = `const { haymaker } = setup;
      haymaker.fighter('dummy', {});
      const { ruleset } = haymaker.game(haymaker.describe(['dummy', 'dummy']));
      haymaker.addRuleset({ ...ruleset, id: 'battle', solvable: undefined,
        fighterOptions: { mana: { type: 'choice', values: ['red', 'blue'], default: 'red' } },
        fightOptions: { ...ruleset.fightOptions, flee: { type: 'boolean' } },
        configure: (given) => ((window.given = given), ruleset.configure(given)) });`;
    const cellar = '<<fight "you" "dinah" rules "battle" flee true>>';
    const page = await enter({ init: '<<fighter "you" mana "Blue">>', cellar }, { script });
    const { fighters, options } = page.window.given;
    expect([fighters[0].options.mana, fighters[1].options.mana, options.flee]).toEqual(['blue', 'red', true]);
    expect(page.problems()).toEqual([]);
    page.playToEnd();
  });

  test('wins: a <<status>> of their own', async () => {
    const more = ':: Bell [flavor opening note-critical]\nDing.';
    const page = await enter({ cellar: `<<widget "status">>Well.<</widget>><<status>>${FIGHT}`, more });
    expect([page.text().slice(0, 5), page.log().slice(0, 5), page.problems()]).toEqual(['Well.', 'Ding.', []]);
  });
});

describe('a figure in StoryInit', () => {
  const RAT = '<<fighter "rat" health _args[0]>>';
  test.each([
    '<<set $vigour to random(20, 99999)>><<fighter "you" health $vigour>>',
    '<<fighter "you" health `random(20, 99999)`>>',
    '<<run setup.vigour = () => 20 + Math.floor(Math.random() * 9999)>><<fighter "you" health `setup.vigour()`>>',
    '<<set _vigour to random(20, 99999)>><<fighter "you" health _vigour>>',
    '<<fighter "rat" health `random(20, 99999)`>><<fighter "you" like "rat">>',
    `<<widget "rat">><<set _args to _args || $args>>${RAT}<</widget>><<rat \`random(20, 99999)\`>><<fighter "you" like "rat">>`,
  ])('is not rolled again by a reload: %s', async (init) => {
    const first = await play(storyOf({ init }));
    const rolled = first.api.fighter('you').health;
    const page = await first.reload();
    page.go('Cellar');
    expect([health(page)[0], page.problems()]).toEqual([rolled, []]);
  });

  test('follows a new edition if it is literal, even beside one that was rolled or in place of it', async () => {
    const edition = (figure: number) =>
      storyOf({
        init: `<<set $n to 9>><<fighter "you" health $n skill $n>><<set _n to ${figure}>><<fighter "you" health _n toughness \`${figure} + 1\`>>`,
      });
    const page = await openHtml(buildTwee(edition(70)));
    await page.load((await play(edition(50))).save());
    expect(page.api.fighter('you')).toMatchObject({ health: 70, toughness: 71, skill: 9 });
    expect(page.variables.haymaker.fighters).toEqual({ you: { skill: 9 } });
  });
});

describe('ordinary habits', () => {
  test('a name left blank is the default name', async () => {
    const page = await enter({ cellar: '<<set $name to " ">><<fighter "hero" name $name>><<fight "hero" "dinah">>' });
    expect([Object.keys(page.meters())[0], page.problems()]).toEqual(['Hero: Health', []]);
  });

  test('a fighter can be defined in a widget passage', async () => {
    const page = await enter({
      cellar: '<<fight "you" "rat">>',
      more: ':: Bestiary [widget]\n<<fighter "rat" health 7>>',
    });
    expect([health(page), page.problems()]).toEqual([[40, 7], []]);
  });

  test.each([
    ['4d6+-1', '4d6-1'],
    ['4d6 - -2', '4d6+2'],
  ])('%s is %s', async (typed, meant) => {
    const [first, second] = [
      await enter({ init: `<<maneuver "punch" damage "${typed}">>` }),
      await enter({ init: `<<maneuver "punch" damage "${meant}">>` }),
    ];
    for (const page of [first, second]) page.playToEnd();
    expect(snapshot(first)).toEqual(snapshot(second));
  });

  test.each([
    ['she/they', 'she her'],
    ['he/they', 'he him'],
    ['xe/xem', 'xe xem'],
    ['ze/hir', 'ze hir'],
  ])('the pronouns %s are told as %s', async (pronouns, told) => {
    const page = await enter({
      init: `<<fighter "dinah" pronouns "${pronouns}">>`,
      more: ':: Bell [flavor opening]\n(?target-they ?target-them)(?actor-they ?actor-them)',
    });
    expect(page.log()).toContain(`(${told})`);
  });

  test.each([
    ['hp 5', 'brawl', 'Write health 5.'],
    ['health 5', 'stances', 'Write hp 5.'],
  ])('%s under rules %s tells the author: %s', async (option, rules, advice) => {
    const page = await enter({
      init: `<<fighter "dinah" ${option}>>`,
      cellar: `<<fight "you" "dinah" rules "${rules}">>`,
    });
    expect(page.warnings).toEqual([expect.stringContaining(advice)]);
  });

  test('changing someone in a running fight tells the author that it waits, and repeating their figures does not', async () => {
    const page = await enter({
      cellar: `<<fighter "you" skill 7>>${FIGHT}`,
      more: ':: Inn\n<<fighter "you" health 99>>',
    });
    page.go('Cellar');
    expect(page.warnings).toEqual([]);
    page.go('Inn');
    expect(page.warnings).toEqual([expect.stringContaining('waits for the next fight')]);
  });
});
