/** What the odds report needs, to chart each attack against each defense. */
export { damageDone, everyTotal } from './damage';
export { defenseOf, HOLD, nameOf } from './maneuvers';
export { solvable } from './solver';
export { chanceToHit } from './to-hit';
export type { Attack, Config, State } from './types';
export { words } from './words';
