import { LIMITS } from '../../core/limits';
import { choice, flag, integer, text, type OptionSpec, type OptionTable } from '../../core/options';
import { POWER_IDS } from './powers';

const MOST_PROGRESS = 1_000_000;

const positive = (fallback: number): OptionSpec => integer(1, LIMITS.stat, fallback);
const amount = (fallback: number): OptionSpec => integer(0, LIMITS.stat, fallback);
const addition = (addsTo: string): OptionSpec => ({ ...integer(0, MOST_PROGRESS), addsTo });

/** Every number in the rulebook. Damage is at least 1, so that a fight can always end. */
export const NUMBERS = {
  die: positive(8),
  'hinder-die': positive(6),
  'surge-die': positive(10),
  'all-out-damage': positive(2),
  'split-damage': positive(1),
  'careful-damage': positive(1),
  'careful-bonus': amount(1),
  'defend-bonus': amount(1),
  'taunt-bonus': amount(2),
  'power-cost': positive(1),
  'disarm-penalty': amount(2),
  'heal-hp': positive(1),
  'perk-hp': amount(3),
  'perk-ep': amount(1),
  'prize-ep': amount(1),
  'level-hp': amount(3),
  'level-ep': amount(1),
  'level-xp': positive(7),
  'level-posts': positive(100),
  'win-xp': amount(1),
  'draw-xp': amount(2),
  'lose-xp': amount(3),
};

export const fightOptions: OptionTable = {
  levelling: choice(['xp', 'posts'], 'xp'),
  'always-ask-reroll': flag(false),
  ...NUMBERS,
};

export const fighterOptions: OptionTable = {
  hp: positive(8),
  ep: amount(3),
  perk: choice(['hp', 'ep', 'none'], 'none'),
  weapons: choice(['none', 'one', 'two', 'either'], 'none'),
  style: choice(['powers', 'pure'], 'powers'),
  powers: { type: 'ids', values: POWER_IDS, default: POWER_IDS },
  ...Object.fromEntries(POWER_IDS.map((id) => [`${id}-name`, text()])),
  xp: integer(0, MOST_PROGRESS, 0),
  posts: integer(0, MOST_PROGRESS, 0),
  'add-xp': addition('xp'),
  'add-posts': addition('posts'),
  'hp-levels': amount(0),
  'ep-levels': amount(0),
};
