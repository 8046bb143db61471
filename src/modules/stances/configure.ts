import type { Fighter, FightSetup } from '../../kernel/fighter';
import { POWER_IDS } from './powers';
import { NUMBERS } from './numbers';
import type { Config, Gain, PowerId, Rules, Sheet } from './types';

export function configure({ fighters, options }: FightSetup): Config {
  const rules = Object.fromEntries(Object.keys(NUMBERS).map((key) => [key, options[key]])) as Rules;
  const levelling = options.levelling as Config['levelling'];

  function sheetOf({ options: given, holdsPrize }: Fighter): Sheet {
    const withPerk = (gain: Gain): number => Number(given[gain]) + (given.perk === gain ? rules[`perk-${gain}`] : 0);
    const powers = POWER_IDS.filter((id) => (given.powers as PowerId[]).includes(id));
    return {
      hp: withPerk('hp'),
      ep: withPerk('ep') + (holdsPrize ? rules['prize-ep'] : 0),
      levels: { hp: given['hp-levels'] as number, ep: given['ep-levels'] as number },
      progress: given[levelling] as number,
      weapons: given.weapons as string,
      style: given.style as string,
      prize: !!holdsPrize,
      powers,
      names: Object.fromEntries(powers.map((id) => [id, given[`${id}-name`]]).filter(([, name]) => name)),
    };
  }

  // People who share a device pass it round after the roll anyway, so the question costs them no click.
  const alwaysAsk = !!options['always-ask-reroll'] || Number(options.humans) > 1;
  return { rules, levelling, alwaysAsk, sheets: fighters.map(sheetOf) };
}
