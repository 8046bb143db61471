import { expect, test } from 'vitest';
import { inRoot } from '../../../build/paths';
import { haymaker } from '../../support/command';
import { storyFile } from '../../support/folder';
import { playtestOf, runsOf } from '../../support/playtest';

const SLOW = 300_000;
const VILLAGE = inRoot('test', 'fixtures', 'playtest', 'village.twee');

test(
  'a seed gives one report on any number of cores, and another seed gives another',
  async () => {
    const one = await playtestOf(VILLAGE, { runs: 6, cores: 1 });
    expect(await playtestOf(VILLAGE, { runs: 6, cores: 3 })).toEqual(one);
    expect((await playtestOf(VILLAGE, { runs: 6, seed: 'other' })).fights).not.toEqual(one.fights);
  },
  SLOW,
);

const UNTIDY = `:: StoryTitle
Untidy

:: Script [script]
let inClosure = 0;
const bump = (holder, key) => (holder[key] = (holder[key] ?? 0) + 1);
window.heard = window.heard ?? 0;
document.addEventListener('click', () => window.heard++);
$(document).on(':passageend', () => window.heard++);
$(window).on('click', () => window.heard++);
new MutationObserver(() => window.heard++).observe(document.documentElement, { attributes: true });
const hadHandler = !!document.onkeyup;
document.onkeyup = () => undefined;
setInterval(() => window.heard++, 70);
State.prng.init();
setup.counts = () => [
  inClosure++, bump(window, 'n'), bump(setup, 'n'), bump(Array.prototype, 'n'), bump(Math, 'n'), bump($.fn, 'n'),
  bump($.easing, 'n'), bump(document, 'n'), bump(localStorage, 'n'), bump(sessionStorage, 'n'),
  bump(document.documentElement.dataset, 'n'), bump(document.body.dataset, 'n'), bump(HTMLElement.prototype, 'n'),
  window.heard, hadHandler, recall('seen', 0), location.hash, Date.now(), new Date().getDay(), Object.keys(State.variables),
].join();

:: Start
<<= setup.counts()>> <<= random(1e6)>> <<= either(1, 2, 3, 4, 5, 6)>> <<= [1, 2, 3, 4, 5].shuffle()>>
<<run memorize('seen', 1), location.hash = 'here', $("<i>").appendTo(document.body).animate({ opacity: 0 }, 99999)>>
[[On]]

:: On
<<= setup.counts()>> <<= randomFloat(1)>> <<= Math.random()>> <<set $n to 1>>
`;

test(
  'a run finds nothing of the runs before it, and draws the chances that it would in a new window',
  async () => {
    const story = storyFile(UNTIDY);
    const runs = await runsOf(story, { runs: 3 });
    expect(runs.flatMap(({ errors }) => errors)).toEqual([]);
    expect(runs).toEqual(await runsOf(story, { runs: 3, inFreshPages: true }));
    expect(runs[1].told).not.toEqual(runs[2].told);
  },
  SLOW,
);

test(
  'what cannot be taken out of a window costs only a new one',
  async () => {
    const script = `Object.defineProperty(window, 'fixed', { value: random(1e6) });`;
    const runs = await runsOf(storyFile(`:: S [script]\n${script}\n\n:: Start\n<<= fixed>>`), { runs: 3 });
    expect(runs.flatMap(({ errors }) => errors)).toEqual([]);
    expect(new Set(runs.map(({ told }) => JSON.stringify(told))).size).toBe(3);
  },
  SLOW,
);

test(
  'the shipped story goes the same way in a shared window as in new ones',
  async () => {
    const options = { runs: 3, steps: 20, player: 'careless' } as const;
    const story = inRoot('story');
    expect(await runsOf(story, options)).toEqual(await runsOf(story, { ...options, inFreshPages: true }));
  },
  SLOW,
);

const FIGHTS = 400;
const again = (fight: string) => `:: StoryInit
<<maneuver "jab" damage "1d4">><<maneuver "hook" damage "2d6" hit "1d6 > 3">><<maneuver "tap" damage 1>>
<<fighter "you" health 10>><<fighter "foe" health 10>>
<<fighter "hero" health 12 attacks "jab hook tap">><<fighter "rat" health 4 damage "1d3">>

:: Start
<<fight ${fight} win [[Again]] lose [[Again]] draw [[Again]]>>

:: Again
<<if visited() lt ${FIGHTS / 10}>><<goto "Start">><</if>>

:: Yield
<<goto "Again">>`;

test.each([
  ['a battle', '"hero" vs "2 rat"', 'careless', []],
  ['a battle', '"hero" vs "2 rat"', 'shrewd', ['--set', 'hero.tactics=shrewd']],
  ['a brawl that may be given up', '"you" "foe" surrender [[Yield]]', 'careless', ['--set', 'you.tactics=random']],
] as const)(
  '%s, %s, is won by a %s reader as often as the exact odds say',
  async (_, fight, player, flags) => {
    const story = storyFile(again(fight));
    const [report, { stdout }] = await Promise.all([
      playtestOf(story, { runs: 10, player }),
      haymaker(['odds', '--story', story, '--passage', 'Start', '--json', ...flags]),
    ]);
    const { win, exact } = JSON.parse(stdout);
    const [{ met, won }] = report.fights;
    expect([exact, met, report.errors]).toEqual([true, FIGHTS, []]);
    expect(Math.min(win, 1 - win)).toBeGreaterThan(0.1);
    expect(Math.abs(won / met - win)).toBeLessThan(2.58 * Math.sqrt((win * (1 - win)) / met));
    expect(report.unreached.includes('Yield')).toBe(!fight.includes('Yield'));
  },
  SLOW,
);
