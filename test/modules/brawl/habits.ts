import { preferring, type Habit } from '../trial';

const ATTACKS = ['punch', 'kick', 'knife'];
/** One who is Cornered needs a second choice. */
const DEFENSES = ['block', 'dodge', 'retreat, else block', 'retreat, else dodge'];

/** Every attack with every defense. */
export const HABITS: Habit[] = ATTACKS.flatMap((attack) =>
  DEFENSES.map((defense) => {
    const wanted = [attack, ...defense.split(', else ')];
    return { name: `${attack}; ${defense}`, tactics: preferring(() => wanted) };
  }),
);
