import type { Character } from '../../../character/character';
import type { CharacterRules, Scene } from '../../../character/rules';
import { statusNamed } from '../../../character/stats';
import type { Battle, Effect, Effects, Hit } from '../rulebook';

export const combineEffects = (effects: Effect[], statuses: string[]): Effects => ({
  effects,
  hooks: effects.map(({ does }) => does).filter((hooks) => Object.keys(hooks).length),
  healing: effects.find(({ worth }) => worth.healing)?.worth.healing,
  statuses,
});

export const changesTarget = ({ does }: Effect): boolean =>
  Boolean(does.changePools ?? does.beforeStatuses ?? does.giveStatuses ?? does.afterHit);

/** Whether it is something that a maneuver is used for, besides damage, and not a side effect. */
export const isPurpose = (effect: Effect): boolean => changesTarget(effect) || Boolean(effect.does.afterManeuver);

/** Whether one of these statuses, as it comes or goes, may move one of this fighter's maximums. */
function movesMaximum(book: CharacterRules, { kind }: Character, statuses: string[]): boolean {
  const followsStats = (): boolean =>
    book.kinds[kind].stats.some(({ max }) => typeof max === 'object' && max.names.length > 0);
  return statuses.some((id) => statusNamed(book, id).boosts.some(({ stat }) => stat < book.pools || followsStats()));
}

/** The part of a hit that needs no fight: pools and statuses. */
export function changeCharacter(scene: Scene, { hooks, statuses, healing }: Effects, hit: Hit): void {
  const poolsLast = hooks.length > 1 && movesMaximum(scene.book, scene.state.fighters[hit.target], statuses);
  hit.healsLater = poolsLast && Boolean(healing);
  if (!poolsLast) for (const each of hooks) each.changePools?.(scene, hit);
  for (const each of hooks) each.beforeStatuses?.(scene, hit);
  for (const each of hooks) each.giveStatuses?.(scene, hit);
  if (poolsLast) for (const each of hooks) each.changePools?.(scene, hit);
}

/** What a try that has landed does to its target. */
export function applyEffects(battle: Battle, effects: Effects, hit: Hit): void {
  changeCharacter(battle, effects, hit);
  for (const each of effects.hooks) each.afterHit?.(battle, hit);
}
