import type { FightSetup } from '../../core/fighter';
import { Mistake } from '../../core/mistake';
import type { Config } from './types';

export function configure({ fighters, options, inTournament }: FightSetup): Config {
  if (fighters.length !== 2) throw new Mistake('Closed Fists is one against one: name two fighters.');
  return {
    techniques: fighters.map((fighter) => (fighter.options.technique as string | undefined) ?? null),
    spectators: Boolean(options.spectators ?? inTournament),
  };
}
