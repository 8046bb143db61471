import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { inRoot } from '../../build/paths';
import { readStory } from '../../src/cli/story/read-story';
import { EFFECTS } from '../../src/modules/battle/effects';
import { pickModules, type PickOptions } from '../../src/packing/pick-modules';
import { parseTwee } from '../../src/twee/parse-twee';
import { buildTwee, kit } from '../support/build-html';

const CAST = ':: StoryTitle\nA\n\n:: StoryInit\n<<fighter "you">>\n<<fighter "rat" name "the rat">>\n\n:: Start\n';
const BRAWL = '<<fight "you" "rat" win [[Start]]>>\n';
const BATTLE = '<<fight "you" vs "rat" win [[Start]]>>\n';

/** These come with the games that import them. */
const LOOKS = ['crowd', 'difficulty', 'scenery', 'simultaneous-picks', 'stage'];

const RULE_PARTS = /^battle\/(effects\/|reactions|clash|flight|d20)/;

function picked(twee: string, options?: PickOptions) {
  const story = { path: 'a', passages: parseTwee(CAST + twee, 'a'), warnings: [] };
  return pickModules(kit(), story, options).map(({ id }) => id);
}

const idsOf = (keep: (isForWriters?: boolean) => boolean) =>
  kit().modules.flatMap(({ id, isForWriters }) => (keep(isForWriters) ? id : []));

it.each([
  ['no fight', '', ''],
  ['a brawl', `<<fighter "rat" health 5 skill 3>>${BRAWL}`, 'brawl'],
  ['a battle', BATTLE, 'battle'],
  ['the long name', BATTLE.replace('fight', 'haymaker-fight'), 'battle'],
  ['a foe in a variable', '<<fight "you" vs $foe>>', 'battle'],
  ['rules in another spelling', '<<fight "you" "rat" rules “Closed Fists”>>', 'closed-fists dice'],
  [
    'house rules',
    '<<ruleset "mine" stats "grit 2">><<fighter "rat" grit 3>><<fight "you" "rat" rules "mine">>',
    'battle battle/checks dice',
  ],
  ['a clash', '<<fight "you" vs "rat" rules "Gamebook">>', 'battle dice'],
  ['parts left out', '<<fight "you" vs "rat" hide "stats">>', 'battle hiding'],
  ['a fight in a comment', `/* ${BRAWL} */ ${BATTLE}`, 'battle'],
  ['prose that names things', `A haymaker, a perfect tournament. Fetch the stances. ${BATTLE}`, 'battle'],
  ['reworded strings', `${BATTLE}\n:: S [script]\nObject.assign(setup.haymaker.strings, {});`, 'battle flavor'],
  ['flavor', `${BATTLE}\n:: F [Flavour hit mine]\nOuch.`, 'battle flavor'],
  ['a fight that asks before it is resumed', '<<fight "you" vs "rat" resume "ask">>', 'battle resuming'],
  ['a tournament', '<<tournament "you" "rat" look "prose">>', 'brawl prose resuming tournament'],
  ['narration', '<<fight "you" vs "rat" narrate true>>', 'battle narration resuming'],
  ['perfect tactics', `<<fighter "rat" tactics "perfect">>${BRAWL}`, 'brawl brawl/solver perfect'],
  ['shrewd tactics', `<<fighter "rat" tactics "Shrewd">>${BATTLE}`, 'battle battle/shrewd'],
  [
    'Health in a variable, in both kinds of fight',
    `<<fighter "you" health "$hp">>${BATTLE}${BRAWL}`,
    'battle brawl story-health',
  ],
  ['Health in a variable', `<<fighter "you" health "$hp">>${BRAWL}`, 'brawl story-health'],
  ['an interrupt in a battle', `<<interrupt "a" when "1" show "Start">>${BATTLE}`, 'battle battle/acts interrupts'],
  ["another game's option", `<<fighter "rat" toughness 3>>${BATTLE}`, 'battle brawl'],
  ["another game's value", `<<fighter "rat" skill "1d6 + 6">>${BRAWL}`, 'battle brawl'],
  ["another game's tactics", `<<fighter "ghost" tactics "cycle">>${BRAWL}`, 'battle battle/patterns brawl'],
  ["another game's flavor tag", `${BRAWL}\n:: F [flavor hit Critical]\nOuch.`, 'battle brawl flavor'],
  ['a form that asks about a game', `<<createfighter "you">>${BATTLE}`, 'battle dice forms narration resuming stances'],
])('a story with %s', (_, twee, modules) => {
  const named = picked(twee).filter((id) => !LOOKS.includes(id) && !RULE_PARTS.test(id));
  expect(named.sort().join(' ')).toBe(modules);
});

it.each([
  ['a five-line battle', '', ''],
  ['a way out', '<<fight "you" vs "rat" flee [[Start]]>>', 'flight'],
  ['maneuvers in a variable', '<<fighter "rat" attacks $moves>>', 'reactions'],
  ['d20', '<<fight "you" vs "rat" rules "d20">>', 'd20'],
  ['the gamebook', '<<fight "you" vs "rat" rules "gamebook">>', 'clash reactions'],
  ['a cure by the story', '<<affect "you" cures "poison">>', 'cures summons'],
  [
    'any maneuver, which an older edition may have given any released effect',
    '<<maneuver "jab" damage 1>>',
    'backlash clash cures drain leaves reactions restores summons',
  ],
])('the parts of the rules for %s', (_, twee, parts) => {
  const named = picked(BATTLE + twee).flatMap((id) => (RULE_PARTS.test(id) ? id.replace(/.*\//, '') : []));
  expect(named.sort().join(' ')).toBe(parts);
});

it('each option of an effect that is a module picks that module', () => {
  for (const { keyword, options } of EFFECTS) {
    const id = `battle/effects/${keyword}`;
    if (!kit().modules.some((module) => module.id === id)) continue;
    for (const option of Object.keys(options)) expect(picked(`${BATTLE}<<affect "you" ${option} 1>>`)).toContain(id);
  }
});

describe("every module but the writers' tools is taken", () => {
  const script = (code: string) => `${BATTLE}\n:: S [script]\n${code}`;
  it.each([
    ['rules in a variable', '<<fight "you" "rat" rules $rules>>'],
    ['rules that nothing defines', '<<fight "you" "rat" rules "stance">>'],
    ['tactics in a variable', `<<fighter "rat" tactics $how>>${BRAWL}`],
    ['a value that no game takes', `<<fighter "rat" toughness "a lot">>${BRAWL}`],
    ['arguments that cannot be read', '<<fight "you" "rat>>'],
    ['a macro in a string', `<<print '<<fight "you" "rat">>'>>`],
    ['a macro whose name is put together', `<<print '<<' + $macro + '>>'>>`],
    ['a macro in a script', script(`$('#a').wiki('<<fight "you" "rat">>');`)],
    ['a macro under another name', script(`Macro.add('duel', 'fight');`)],
    ['the API', script('setup.haymaker.addRuleset(mine);')],
    ['the API in a passage', `${BATTLE}<<run setup["haymaker"].affect("you", {})>>`],
    ['the API taken apart', script('const { haymaker: pack } = setup;')],
    ['a script from elsewhere', script('importScripts("more.js");')],
  ])('for %s', (_, twee) => {
    expect(picked(twee)).toEqual(idsOf((isForWriters) => !isForWriters));
  });

  it('for a page with scripts of its own', () => {
    expect(picked(BATTLE, { hasOtherScripts: true })).toEqual(idsOf((isForWriters) => !isForWriters));
  });
});

it.each([
  ['the flag', BATTLE, { test: true }],
  ['a script', `${BATTLE}\n:: S [script]\nConfig.debug = true;`, {}],
  ['StoryData', `${BATTLE}\n:: StoryData\n{"options": ["debug"]}`, {}],
])('test mode, turned on by %s, takes everything', (_, twee, options) => {
  expect(picked(twee, options)).toEqual(idsOf(() => true));
});

it('the shipped story hands out its pack to paste, and so carries everything', async () => {
  expect(pickModules(kit(), await readStory(inRoot('story')))).toEqual(kit().modules);
});

it.each([
  ['battle', BATTLE, 121_000],
  ['battle with bound Health', `<<fighter "you" health "$hp" drops "$gold 1d6" inflicts "poison">>${BATTLE}`, 121_000],
  ['brawl', BRAWL, 80_000],
])('a five-line %s gains no more than its budget, gzipped', (_, fight, budget) => {
  const [bare, packed] = ([false, 'picked'] as const).map((pack) => gzipSync(buildTwee(CAST + fight, { pack })).length);
  expect(packed - bare).toBeLessThanOrEqual(budget);
});
