import { expect, test } from 'vitest';
import { expectMarked } from '../cli/marked';
import { arena, STEADY } from './support';

const LAIR = `
<<ruleset "house" like "d20" order 0 roll 15>>
<<status "held" skip true ends "con 30">>
<<maneuver "claw" damage 1>>
<<maneuver "bite" damage 2 plus "fire 3" then "2 claw" inflicts "held" resist "con 30">>
<<maneuver "ward" shield 9 recharge 1>>
<<maneuver "parry" on "wounded" harm 0 uses 1>>
<<maneuver "rake" like "claw" then "claw claw">>
<<fighter "you" attacks "bite ward parry">>
<<fighter "ogre" attacks "rake">>`;

test('a reload and a load keep a shield, a recharge and a sequence that is half played', async () => {
  let page = await arena(LAIR, '<<fight "you" vs "ogre" rules "house" seed 1>>', '', { pack: 'picked' });
  page.choose('Ward');
  const saved = page.save();
  page = await page.reload();
  for (const load of [false, true]) {
    if (load) await page.load(saved);
    expect(page.text()).toMatch(/Ward recharging.*Shield 9/);
    page.choose('Parry');
    expect(page.text()).toContain('Shield 7');
    page.choose('Bite');
    expect(page.log()).toMatch(/takes 3 more, from fire.*Ogre is held.*Ogre is still held/);
    expect(Object.values(page.meters())).toEqual([40, 33]);
  }
  expect(page.problems()).toEqual([]);
});

test('an item takes these options, and one that follows is used up too', async () => {
  const items = '<<item "charm" shield 4>><<item "bomb" damage 1 plus "fire 2" then "charm charm">>';
  const party = '<<set $bag to { bomb: 1, charm: 1 }>><<party "you" bag "$bag">>';
  const page = await arena(STEADY + items + party, '<<fight party vs "hag">>', '', { pack: 'picked' });
  page.choose('Bomb');
  expect([page.problems(), Object.values(page.meters())]).toEqual([[], [30, 17]]);
  expect(page.text()).toContain('Shield 2');
  expect(Object.values(page.variables.bag).filter(Boolean)).toEqual([]);
});

test('<<affect>> gives a shield in a fight', async () => {
  const page = await arena(STEADY, '<<fight "you" vs "hag">><<link "Pray">><<affect "you" shield 3>><</link>>');
  page.click('Pray');
  page.choose(0);
  page.choose(0);
  expect(page.variables.hp).toBe(29);
});

test('<<affect>> allows a save between fights', async () => {
  const traps =
    '<<affect "you" inflicts "poisoned" resist "con 1">><<affect "you" inflicts "blinded" resist "con 21">>';
  const page = await arena('<<fighter "you">><<fighter "orc">>', `${traps}<<fight "you" vs "orc" rules "d20">>`);
  expect([page.problems(), page.text('.haymaker').match(/Poisoned|Blinded/g)]).toEqual([[], ['Blinded']]);
});

test('check finds each mistake in these options at its own line', () =>
  expectMarked(`:: StoryInit
<<maneuver "claw" damage 1>>
<<maneuver "lob" damage 1 windup 1>>
<<maneuver "a" damage 1 then "claw a">> ⇐ It would never end: a, then a.
<<maneuver "b" damage 1 then "c">> ⇐ It would never end: b, then c, then b.
<<maneuver "c" damage 1 then "b">> ⇐ It would never end: c, then b, then c.
<<maneuver "d" damage 1 then "clw">> ⇐ Did you mean "claw"?
<<maneuver "e" damage 1 then "lob">> ⇐ "lob" has windup
<<maneuver "f" damage 1 then "1d4 claw">> ⇐ as in "bite, 2 claw"
<<maneuver "g" damage 1 then "11 claw, 10 claw">> ⇐ Use at most 20
<<maneuver "h" then "claw claw">> ⇐ Write like "claw"
<<maneuver "i" damage 1 on "missed" then "claw">> ⇐ Remove then, or on
<<maneuver "j" damage 1 plus "2d6 fire">> ⇐ as in "fire 2d6"
<<maneuver "k" inflicts "stun" plus "fire 1">> ⇐ Add damage
<<maneuver "l" damage 1 plus "fire 2d">> ⇐ plus:
<<maneuver "m" damage 1 plus-save "con 11">> ⇐ Add plus
<<maneuver "n" damage 1 recharge 0>> ⇐ from 1 to 100
<<maneuver "o" damage 1 shield 2>> ⇐ It would hurt and shield one fighter
<<maneuver "p" damage 1 resist "con 11">> ⇐ Add inflicts
<<maneuver "q" inflicts "stun" resist "con 11">> ⇐ resist: These rules have no saving throws
<<status "s" ends "1d6 >= lck">> ⇐ ends:
<<fighter "you" attacks "q">>
<<fighter "rat">>
:: Cellar
<<fight "you" vs "rat">>`));
