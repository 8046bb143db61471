/** What the odds report needs, to chart each attack against each defense. */
export { damageDone, everyTotal } from './attack-rolls';
export { defenseOf, HOLD, nameOf } from './maneuvers';
export { solvable } from './solver';
export { chanceToHit } from './attack-rolls';
export type { Attack, Config, State } from './brawl-types';
export { labels as words } from './brawl-words';
