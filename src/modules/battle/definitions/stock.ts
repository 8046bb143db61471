/** The built-in rules and maneuvers, as the options of `<<ruleset>>` and `<<maneuver>>`. The manual prints them, and a test holds it to that. */
import type { Options } from '../../../kernel/options';

/** What a ruleset that is like no other starts from. */
export const BARE_RULES: Options = {
  stats: '',
  'health-stat': 'health',
  order: '0',
  roll: '0',
  hit: 'true',
  critical: 'false',
  fumble: 'false',
  harm: 'damage',
  'critical-dice': 1,
  'flee-chance': '50 + 10 * flee-failures',
  together: true,
  damage: '1d6',
};

/** What `clash true` means, where its ruleset does not say. */
export const CLASH_RULES: Options = { hit: 'roll > against', critical: 'false', fumble: 'false' };

export const STOCK_RULESETS: Readonly<Record<string, Options>> = {
  battle: {
    stats: 'health 40, mana 0, power 0, armor 0, speed 0, accuracy 90, evasion 0, crit 5',
    pools: ['mana'],
    order: 'speed',
    roll: '1d100',
    hit: 'roll <= accuracy + bonus - target.evasion',
    critical: 'roll <= crit',
    harm: 'if(critical, 2, 1) * damage - target.armor',
    attacks: ['strike', 'smash', 'sweep', 'guard', 'second-wind'],
    'foe-attacks': ['attack', 'lunge'],
  },
  // The rows of these two come with d20.module.ts and clash/module.ts. Other rules need to know only their stats.
  d20: {
    stats:
      'health 40, ac 10, initiative 0, str 10, dex 10, con 10, int 10, wis 10, cha 10, advantage 0, disadvantage 0, exposed 0, guarded 0',
    hidden: ['advantage', 'disadvantage', 'exposed', 'guarded'],
  },
  gamebook: {
    stats: 'stamina 12, skill 7, luck 0',
    'health-stat': 'stamina',
    pools: ['luck'],
  },
};

const LUCK: Options = { name: 'Test your Luck', cost: 'luck 1', roll: '2d6', hit: 'roll <= luck' };

export const STOCK_MANEUVERS: Readonly<Record<string, Options>> = {
  attack: { damage: '1d4', weight: 2 },
  lunge: { damage: '3d6 + 2', windup: 1, cooldown: 3 },
  strike: { damage: '2d6 + 3' },
  smash: { damage: '2d6', inflicts: ['stun'], chance: 75, cooldown: 2 },
  sweep: { damage: '2d6', target: 'all-foes', cooldown: 2 },
  guard: { target: 'self', inflicts: ['guarding'] },
  'second-wind': { target: 'self', heal: '3d6 + 4', uses: 2 },
  dodge: { target: 'self', inflicts: ['dodging'] },
  'lucky-blow': { ...LUCK, on: 'wounds', harm: 'damage + if(hit, 2, -1)' },
  'lucky-escape': { ...LUCK, on: 'wounded', harm: 'damage + if(hit, -1, 1)' },
};
