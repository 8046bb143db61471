import type { FightSetup } from '../../kernel/fighter';
import { withDefaults } from '../../kernel/options';
import { NUMBERS } from './numbers';
import type { Config, Rules } from './types';

const STOCK = withDefaults(NUMBERS, {}) as Rules;

export const rulesOf = ({ rules }: Config): Rules => rules ?? STOCK;

export function configure({ fighters, options, inTournament }: FightSetup): Config {
  const keys = Object.keys(NUMBERS) as (keyof Rules)[];
  return {
    techniques: fighters.map((fighter) => (fighter.options.technique as string | undefined) ?? null),
    spectators: Boolean(options.spectators ?? inTournament),
    ...(keys.some((key) => options[key] !== STOCK[key]) && {
      rules: Object.fromEntries(keys.map((key) => [key, options[key]])) as Rules,
    }),
  };
}
