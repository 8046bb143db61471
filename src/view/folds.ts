import type { Choice } from '../kernel/screen';
import type { Say } from '../kernel/words';

/** As many as fit a phone in two rows. */
const MOST_UNFOLDED = 6;

export interface Fold {
  label: string;
  choices: Choice[];
}

/** A long list by its groups, those in no group first, and each cut into pages. A short list has no folds. */
export function foldsOf(choices: Choice[], say: Say): Fold[] {
  if (choices.length <= MOST_UNFOLDED) return [];
  return [...new Set([undefined, ...choices.map(({ group }) => group)])].flatMap((group) => {
    const members = choices.filter((choice) => choice.group === group);
    const label = group ?? say('ui.fold.first');
    const pages = Math.ceil(members.length / MOST_UNFOLDED);
    const size = Math.ceil(members.length / pages);
    return Array.from({ length: pages }, (_, page) => ({
      label: page ? say('ui.fold.more', { label, number: page + 1 }) : label,
      choices: members.slice(page * size, (page + 1) * size),
    }));
  });
}
