import { lookOf, type Acting, type Deed } from '../../../kernel/acting';
import { getOwn } from '../../../kernel/json';
import { rulebookOf } from '../definitions/compile-rulebook';
import type { BattleEvent } from '../events';
import type { Maneuver } from '../rulebook';
import { maneuverNamed } from '../turn/usable';
import type { Config } from '../types';

/** A blow that is paid for out of a pool, and has a type, is most likely a spell. */
function usualActing({ damage, reachesAll, type, costs, supply }: Maneuver, hasReach: boolean): Acting {
  if (!damage) return 'glow';
  if (reachesAll && (type || costs.length || supply)) return 'burst';
  return hasReach || (type && costs.length) ? 'shot' : 'slash';
}

/** A reaction that comes before the wound is a part of the blow that it answers. */
export function deedOf(config: Config, event: BattleEvent): Deed | undefined {
  if (event.type !== 'use' || event.forestalls) return undefined;
  const maneuver = maneuverNamed(rulebookOf(config), event.maneuver);
  const options = getOwn(config.maneuvers, maneuver.id);
  const { effect = usualActing(maneuver, !!options?.reach), sound } = lookOf(options);
  const isAimed = event.target >= 0 && !(maneuver.on && !maneuver.hostile);
  return { actor: event.actor, target: isAimed ? event.target : event.actor, type: maneuver.type, effect, sound };
}
