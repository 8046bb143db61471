import { expect, test } from 'vitest';
import { INIT } from '../modules/adventure/support';
import { call, json, storyWith } from '../odds/command';
import { expectMarked } from './marked';

test('check finds each slip in an adventure at its own line', () =>
  expectMarked(`:: StoryInit
${INIT}
<<item "lamp">> ⇐ warning: Nobody can get the item "lamp"
<<item "rope" icon "coil">> ⇐ no image passage "coil"
<<item "tonic" heal "1d6 + pwr">> ⇐ The item "tonic": heal
<<gear "robe" for "mag">> ⇐ Did you mean "mage"?
<<class "mage" learns "30 fireball">> ⇐ The class "mage": There is no maneuver "fireball"
<<class "monk" grows "pwer 1">> ⇐ Did you mean "power"?
<<fighter "bat" learns "9 swoop">> ⇐ no maneuver "swoop"
<<fighter "owl" drops "potion 1d">> ⇐ Write dice as
<<encounter "sand" in "desert" foes "wolf">> ⇐ warning: No fight meets the encounter "sand"
<<encounter "pair" in "forest" foes "2 wlf">> ⇐ Did you mean "wolf"?
<<fighter "rat" xp 50>> ⇐ Write worth 50
<<item "salts" target "fallen-ally" heal "max-health / 2">> ⇐ write target.max-health
<<gear "club" slot "hand" damage "1d8">> ⇐ warning: damage: "club" would hurt its wearer
<<item "lamp-oil">>
:: Cave
<<loot "club, lamp-oil">>
<<if $bag.lamp-oil>>Oil.<</if>> ⇐ Write $bag["lamp-oil"]
<<if $bag.lamp>>The lamp is lit.<</if>>
<<if $bag.lmap>>Light.<</if>> ⇐ Did you mean $bag.lamp?
<<if $bag.has("lamp")>>Light.<</if>> ⇐ plain object of counts
<<loot "2 salts">>
<<loot "mail, rope, tonic">>
<<loot "potoin">> ⇐ Did you mean "potion"?
<<party add "mria">> ⇐ Did you mean "mira"?
<<fight party meets "cave">> ⇐ There is no place "cave"
:: Forest
<<fight party vs "rat">>
:: Wood
<<fight party meets "forest">>
:: Quoted
<<fight "party" vs "wolf">> ⇐ write party with no quotes
:: Anywhere
<<fight party meets $place>>`));

test('check finds a $bag that the party does not keep', () =>
  expectMarked(`:: StoryInit
<<fighter "you">><<party "you">>
:: Door
<<if $bag.key>>It opens.<</if>> ⇐ warning: Nothing in the story sets $bag`));

test('check takes a party that is formed after a prologue, and flavor for an encounter and a level', () =>
  expectMarked(`:: StoryInit
<<fighter "you">><<fighter "rat" worth 200>><<encounter "nest" in "cellar" foes "rat">>
:: Prologue
<<party "you">>
:: Cellar
<<fight party meets "cellar">>
:: Nest [flavor opening nest in-cellar]
Straw.
:: Up [flavor levels]
Level ?level.`));

const story = () =>
  storyWith(
    `${INIT}<<fighter "bear" health 60 damage "2d6">><<encounter "den" in "forest" foes "bear">>`,
    ':: Forest\n<<fight party meets "forest">>\n\n:: Den\n<<fight party vs "bear" assume "$bag.potion to 9">>',
  );

test('odds --all has a row for each encounter', async () => {
  const { stdout } = await call(story(), 'odds --all --fights 200');
  expect(stdout).toMatch(/you, mira vs 1d3 wolf[^]*you, mira vs bear/);
  expect(stdout).toContain('Not seen: the members, levels');
  // The workshop shows the same caveat, and has no flags.
  expect(stdout).not.toContain('--set');
});

test('the odds of a party follow its level, and the potions that a fight assumes', async () => {
  const win = async (more: string) => (await json(story(), `odds ${more} --fights 1000 --seed 1`)).win;
  const plain = await win('party vs bear');
  const [one, both] = [await win('party vs bear --set you.level=3'), await win('party vs bear --set party.level=3')];
  expect([one > plain + 0.05, both > one + 0.05]).toEqual([true, true]);
  expect(Math.abs((await win('--passage Den')) - plain)).toBeGreaterThan(0.05);
});
