import { expect, test } from 'vitest';
import { arena, healthOf } from './support';

const SURE = '<<ruleset "battle" like "battle" roll 50>>';

test('a dazed boar answers the blow that dazes it, after that blow, and no other', async () => {
  const page = await arena(
    `${SURE}<<status "dazed" skip true turns 3>>
    <<maneuver "club" damage 1 inflicts "dazed">><<maneuver "tusk" on "wounded" damage 7>>
    <<fighter "you" attacks "club">><<fighter "boar" health 50 damage 1 attacks "tusk">>`,
    '<<fight "you" vs "boar">>',
  );
  page.choose('Club');
  expect(page.log()).toMatch(/You club Boar.*tusk hits you/);
  page.choose('Club');
  expect(healthOf(page)).toEqual({ you: 33, boar: 48 });
});

test.each([
  [40, 30, 'win'],
  [10, 0, 'draw'],
])('a winning charge takes $hp from %i to %i, and is a %s', async (before, after, result) => {
  const page = await arena(
    `${SURE}<<set $hp to ${before}>><<maneuver "charge" damage 9 backlash 10>>
    <<fighter "you" health "$hp" attacks "charge">><<fighter "rat" health 5 damage 1>>`,
    '<<fight "you" vs "rat">>',
  );
  page.choose('Charge');
  expect([page.variables.hp, page.document.querySelector('.haymaker')!.getAttribute('data-result')]).toEqual([
    after,
    result,
  ]);
});

test('a monster whose Health rolls 0 has to be fought', async () => {
  const page = await arena(
    '<<fighter "you" initiative 99>><<fighter "rat" health "1d1 - 1">>',
    '<<fight "you" vs "rat" rules "d20">>',
  );
  expect([healthOf(page).rat, page.choices().length]).toEqual([1, 1]);
});

test('a sleeper is easier to hit, across a reload', async () => {
  const page = await arena(
    '<<fighter "you" initiative 99>><<fighter "troll" ac 11 has "sleep">>',
    '<<fight "you" vs "troll" rules "d20">>',
  );
  expect((await page.reload()).choices()[0].textContent).toContain('75% to hit');
});

test('a witch with nothing to cure attacks on every turn', async () => {
  const page = await arena(
    `${SURE}<<maneuver "antidote" cures "poison" weight 50>>
    <<fighter "you" damage 1>><<fighter "witch" damage 1 attacks "antidote">>`,
    '<<fight "you" vs "witch">>',
  );
  for (let turn = 0; turn < 5; turn++) page.choose('Attack');
  expect(healthOf(page)).toEqual({ you: 35, witch: 35 });
});

test('Escape does not promise to get away from a wound that would be the last', async () => {
  const page = await arena(
    '<<fighter "you" stamina 2>><<fighter "orc">>',
    '<<fight "you" vs "orc" rules "gamebook" flee [[Street]]>>',
  );
  expect(page.choices().at(-1)!.textContent).toMatch(/\D0% to get away/);
});

test("buttons and Rules tell of drain and backlash, be it the maneuver's or the ruleset's", async () => {
  const page = await arena(
    `<<ruleset "battle" like "battle" backlash 1>>
    <<maneuver "leech" damage 4 drain 50 backlash 0>><<maneuver "jab" damage 2>>
    <<maneuver "charge" damage 9 backlash "if(hit, 0, 1d4 + power)">>
    <<fighter "you" attacks "leech jab charge">><<fighter "orc">>`,
    '<<fight "you" vs "2 orc">>',
  );
  expect(page.choices().map(({ textContent }) => textContent)).toEqual([
    expect.stringMatching(/4 damage, on Orc 1, regains 50% of the damage$/),
    expect.stringMatching(/2 damage, on Orc 1, Backlash: 1 damage$/),
    expect.stringMatching(/9 damage, on Orc 1, Backlash: 0–4 damage$/),
  ]);
  page.click('Rules');
  for (const line of ['Backlash: 1 damage.', 'its user regains 50% of that', 'It counts in: Charge.'])
    expect(page.document.body.textContent).toContain(line);
});
