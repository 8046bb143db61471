import { expect, test } from 'vitest';
import { enter, pressOn } from '../macros/support';
import { FIGURE_CHECKS } from '../view/figures';
import { CAST, GAMES } from '../view/games';

const FIGHTS = [
  '"you" "dinah" room 1',
  '"you" "dinah" rules "stances"',
  '"you" "dinah" "dinah" "dinah" rules "stances"',
  '"you" "dinah" rules "closed-fists"',
];

test.each(FIGHTS)('in %s, a tap explains everything that a card ever says', async (fight) => {
  const page = await enter({
    cellar: `<<fight ${fight} seed 2>>`,
    init: '<<fighter "you" xp 7 weapons "one">><<fighter "dinah" weapons "two" tactics "shrewd">>',
  });
  const all = (selector: string) => [...page.document.querySelectorAll<HTMLElement>(selector)];
  const meanings = new Map<string | null, string | null>();
  page.playToEnd(() => {
    for (const term of all('.hm-card > .hm-meter')) {
      term.click();
      for (const row of all('.hm-gloss dl > div'))
        meanings.set(row.firstChild!.textContent, row.lastChild!.textContent);
    }
    return -1;
  });
  expect(meanings.size).toBeGreaterThan(3);
  expect([...meanings].filter(([, meaning]) => !meaning)).toEqual([]);
});

test.each([
  ['to-hit "single-roll" room 5 cornered-penalty 2', ['a base of 10', '5 steps', '2 lower', 'Difficulty: easy']],
  ['rules "stances" die 12 levelling "posts" heal-hp 4', ['d12', 'is a post', 'back 4 HP', 'Disarm']],
  ['rules "closed-fists" juice-bonus 5 spectators true', ['+5 on this Hand', 'crowd', 'Kevin Thien Vu Long Nguyen']],
])('the Rules of a fight with %s give those options', async (options, phrases) => {
  const page = await enter({ cellar: `<<fight "you" "dinah" ${options}>>` });
  page.click('Rules');
  for (const phrase of phrases) expect(page.text('.hm-sheet')).toContain(phrase);
  expect(page.text('.hm-sheet')).not.toMatch(/\{|\b(rules|means|term)\.[a-z]/);
});

test.each(['opposed', 'single-roll', 'margin', 'literal'])(
  'with to-hit "%s", the two totals compare directly, and fixed damage shows no dice',
  async (reading) => {
    const page = await enter({
      cellar: `<<fight "you" "dinah" to-hit "${reading}" seed 1>>`,
      init: '<<maneuver "punch" damage "12">><<fighter "you" skill 14 health 99>><<fighter "dinah" health 99>>',
    });
    page.click('Show the dice');
    for (let turn = 0; turn < 10; turn++) page.choose(0);
    const entries = [...page.document.querySelectorAll('.hm-entry:has(.hm-dice)')];
    expect(entries).toHaveLength(10);
    for (const entry of entries) {
      const dice = [...entry.querySelectorAll('.hm-dice')].map((line) => line.textContent!);
      FIGURE_CHECKS.brawl({ facts: entry.querySelector('.hm-line')!.textContent!, dice });
      expect(dice.join()).not.toContain('[]');
    }
  },
);

test('whoever falls first of four is told their place', async () => {
  const page = await enter({
    cellar: '<<fight "you" "dinah" "dinah" "dinah" rules "stances" seed 1>>',
    init: '<<fighter "you" hp 1>><<fighter "dinah" hp 30>>',
  });
  pressOn(page, () => page.document.querySelector('[data-result]'));
  expect(page.text('.hm-prompt')).toBe('Defeat: place 4 of 4');
});

test.each(['battle', 'd20', 'gamebook'])(
  'in the %s game, each printed test and sum holds, over many seeds',
  async (game) => {
    const page = await enter({
      init: CAST,
      cellar: `<<fight ${GAMES[game]} seed $seed>>`,
      more: ':: PassageReady\n<<set $seed to visited()>>',
    });
    page.click('Show the dice');
    let checked = 0;
    for (let fight = 0; fight < 4; fight++) {
      page.playToEnd(() => 0);
      for (const entry of page.document.querySelectorAll('.hm-entry')) {
        const texts = (selector: string) => [...entry.querySelectorAll(selector)].map((line) => line.textContent!);
        FIGURE_CHECKS[game]({ facts: texts('.hm-line, .hm-summary').join('\n'), dice: texts('.hm-dice') });
        checked += texts('.hm-dice').length;
      }
      page.go('Start');
      page.go('Cellar');
    }
    expect(checked).toBeGreaterThan(20);
  },
);
