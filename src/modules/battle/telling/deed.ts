import { lookOf, type Acting, type Deed } from '../../../kernel/acting';
import { rulebookOf } from '../definitions/compile-rulebook';
import type { BattleEvent } from '../events';
import type { Maneuver } from '../rulebook';
import { maneuverNamed } from '../turn/usable';
import type { Config } from '../types';
import { maneuverOptionsIn } from './battle-wording';

/** A blow that is paid for out of a pool, and has a type, is most likely a spell. */
function usualActing({ damage, reachesAll, type, costs, supply }: Maneuver, hasReach: boolean): Acting {
  if (!damage) return 'glow';
  if (reachesAll && (type || costs.length || supply)) return 'burst';
  return hasReach || (type && costs.length) ? 'shot' : 'slash';
}

export function deedOf(config: Config, event: BattleEvent): Deed | undefined {
  if (event.type !== 'use') return undefined;
  const maneuver = maneuverNamed(rulebookOf(config), event.maneuver);
  const options = maneuverOptionsIn(config, maneuver.id);
  const { effect = usualActing(maneuver, !!options?.reach), sound } = lookOf(options);
  const isAimed = event.target >= 0 && !(maneuver.on && !maneuver.hostile);
  return {
    actor: event.actor,
    target: isAimed ? event.target : event.actor,
    type: maneuver.type,
    effect,
    sound,
    isWithin: !!event.forestalls,
  };
}
