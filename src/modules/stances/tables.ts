import { choice, flag, integer, text, type OptionSpec, type OptionTable } from '../../kernel/options';
import { amount, NUMBERS, positive } from './numbers';
import { POWER_IDS } from './powers';

const MOST_PROGRESS = 1_000_000;

const addition = (addsTo: string): OptionSpec => ({ ...integer(0, MOST_PROGRESS), addsTo });

export const fightOptions: OptionTable = {
  levelling: choice(['xp', 'posts'], 'xp'),
  'always-ask-reroll': flag(false),
  ...NUMBERS,
};

export const fighterOptions: OptionTable = {
  hp: { ...positive(8), mistakenFor: 'health' },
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
