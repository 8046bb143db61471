import { LIMITS } from '../../kernel/limits';
import { integer, type OptionSpec } from '../../kernel/options';

export const positive = (fallback: number): OptionSpec => integer(1, LIMITS.stat, fallback);
export const amount = (fallback: number): OptionSpec => integer(0, LIMITS.stat, fallback);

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
export type Numbers = Record<keyof typeof NUMBERS, number>;
