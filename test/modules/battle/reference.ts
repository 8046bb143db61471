import type { Written } from './support';

const you = (options: object) => ({ you: { ...options } });

export const RAT_AND_TOAD: Written = {
  fight: 'you vs rat, toad',
  maneuver: {
    jab: { damage: '1d4' },
    flame: { damage: '2d4', type: 'fire', target: 'all-foes', cost: 'mana 2' },
    mend: { heal: '2d4', uses: 1 },
  },
  fighter: {
    ...you({ health: 16, mana: 4, attacks: ['jab', 'flame', 'mend'] }),
    rat: { health: 8, damage: '1d4', weak: ['fire'] },
    toad: { health: 8, damage: '1d4', resists: ['fire'] },
  },
};

/** Both sides heal without limit, so that states far apart lead back to each other. */
export const trollAndRat = (yours: number, trolls: number): Written => ({
  fight: 'you vs troll, rat',
  status: { poison: { damage: 1, turns: 2 } },
  maneuver: {
    jab: { damage: '1d4' },
    mend: { heal: '1d3' },
    bite: { damage: '1d2', inflicts: ['poison'], chance: 30 },
    claw: { damage: '1d4' },
    knit: { heal: '1d2', target: 'self' },
  },
  fighter: {
    ...you({ health: yours, attacks: ['jab', 'mend'] }),
    troll: { health: trolls, attacks: ['claw', 'knit'] },
    rat: { health: 4, attacks: ['bite'] },
  },
});

/** The first side's chance of winning with `random` tactics, from an exact solver that was written apart from this project. */
export const REFERENCE: [name: string, written: Written, wins: number][] = [
  [
    'a wolf',
    { fight: 'you vs wolf', fighter: { ...you({ health: 14, damage: '1d8' }), wolf: { health: 18, damage: '1d6' } } },
    0.596209,
  ],
  [
    'a spider',
    {
      fight: 'you vs spider',
      status: { poison: { damage: 2, turns: 3 } },
      maneuver: { bite: { damage: '1d4', inflicts: ['poison'], chance: 50 } },
      fighter: { ...you({ health: 20, damage: '1d6' }), spider: { health: 16, speed: 1, armor: 1, attacks: ['bite'] } },
    },
    0.204973,
  ],
  ['a rat and a toad', RAT_AND_TOAD, 0.756983],
  [
    'two goblins',
    {
      fight: 'you vs 2 goblin',
      options: { rules: 'd20' },
      fighter: {
        ...you({ health: 12, ac: 16, initiative: 1, bonus: 5, damage: '1d8+3' }),
        goblin: { health: 7, ac: 15, initiative: 2, bonus: 4, damage: '1d6+2' },
      },
    },
    0.393245,
  ],
];

/** Your Skill less theirs, your Stamina and theirs, and your Luck. */
export const gamebookDuel = (edge: number, yours: number, theirs: number, luck: number): Written => ({
  fight: 'you vs foe',
  options: { rules: 'gamebook' },
  fighter: { you: { skill: 8 + edge, stamina: yours, luck }, foe: { skill: 8, stamina: theirs } },
});

/**
 * With the best play, from Iain G. Johnston, "Optimal strategies in the Fighting Fantasy gaming system", European
 * Journal of Operational Research, 2022 (arXiv:2002.10172).
 */
export const GAMEBOOK: [duel: Parameters<typeof gamebookDuel>, wins: number][] = [
  [[0, 20, 20, 0], 0.5],
  [[0, 20, 20, 12], 0.8809275],
  [[-1, 20, 20, 0], 0.1334859],
  [[-2, 24, 12, 12], 0.7763671],
];
