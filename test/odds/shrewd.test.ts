import fc from 'fast-check';
import { expect, test } from 'vitest';
import { uniform } from '../../src/kernel/tactics';
import { anyStartState, prepareFight } from '../../src/odds/prepared-fight';
import { brawl, brawlOf, habit, oddBrawls, odds, shrewd } from './support';

/** The first fighter's favourite option at the start of a fight. */
function favourite(setup, memory = null) {
  const bout = prepareFight(brawl, setup);
  const state = anyStartState(bout);
  const options = brawl.options(bout.config, state, 0);
  const weights = Array.from(shrewd.weigh(brawl.view(bout.config, state, 0), options, memory));
  return options[weights.indexOf(Math.max(...weights))];
}

test('Shrewd wins at least 68% of brawls against random', () => {
  const { win, margin } = odds(brawlOf(), [shrewd, uniform], { fights: 20_000 });
  expect(win - margin!).toBeGreaterThan(0.68);
});

const habits = ['punch', 'kick', 'knife'].flatMap((attack) =>
  ['block', 'dodge', 'retreat'].map((defense) => [attack, defense]),
);

test.each(habits)('Always %s and %s beats shrewd no more than 52 times in 100', (attack, defense) => {
  const { win, margin } = odds(brawlOf(), [habit(attack, defense), shrewd], {
    fights: attack === 'knife' ? 3000 : 500,
  });
  expect(win + margin!).toBeLessThan(0.52);
});

test('Shrewd stops blocking once it has seen the other keep to the Knife', () => {
  const setup = brawlOf({}, {}, { first: 'b' });
  const knife = { type: 'attack', attacker: 1, attack: 'knife', defense: 'block' };
  const memory = Array(8)
    .fill(knife)
    .reduce((habitsSeen, event) => shrewd.observe!(habitsSeen, event, 0), null);
  expect([favourite(setup), favourite(setup, memory)]).toEqual(['block', 'dodge']);
});

test('Shrewd finishes a weak opponent with the surest blow', () => {
  expect(favourite(brawlOf({}, { wounds: 39 }, { first: 'a' }))).toBe('punch');
});

test('Shrewd drinks a potion when hurt, but not when fresh, nor when it can end the fight', () => {
  const potion = { kind: 'item', heal: '2d6', uses: 1 };
  const pick = (own: number, theirs: number) =>
    favourite(brawlOf({ attacks: 'kick potion', wounds: own }, { wounds: theirs }, { first: 'a' }, { potion }));
  expect([pick(30, 0), pick(3, 0), pick(22, 39)]).toEqual(['potion', 'kick', 'kick']);
});

test('Shrewd shoves the other into a wall that costs them dearly', () => {
  const shove = { kind: 'attack', bonus: 0, damage: '4d6+2', push: 1 };
  const pick = (penalty: number) =>
    favourite(brawlOf({ attacks: 'kick shove' }, {}, { first: 'a', room: 1, 'cornered-penalty': penalty }, { shove }));
  expect([pick(0), pick(4)]).toEqual(['kick', 'shove']);
});

test('With any maneuvers, shrewd gives sound weights and does about as well as random or better', () => {
  const sound = {
    weigh(view, options) {
      const weights = Array.from(shrewd.weigh(view, options, null));
      if (!weights.every((weight) => weight >= 0) || Math.max(...weights) !== 1) throw new Error(`Weights ${weights}`);
      return weights;
    },
  };
  fc.assert(
    fc.property(oddBrawls, (setup) => {
      const [clever, plain] = [sound, uniform].map((tactics) => odds(setup, [tactics, uniform]));
      expect(clever.win - clever.lose).toBeGreaterThan(plain.win - plain.lose - 0.1);
    }),
    { seed: 8, numRuns: 150 },
  );
});

test('Shrewd makes better use of potions than random does', () => {
  const setup = brawlOf(
    { attacks: 'kick potion' },
    { attacks: 'kick potion' },
    {},
    { potion: { kind: 'item', heal: '3d6', uses: 2 } },
  );
  expect(odds(setup, [shrewd, uniform], { fights: 2000 }).win).toBeGreaterThan(0.55);
});
