import type { Card, Effect } from '../../../kernel/screen';
import type { Rulebook } from '../rulebook';
import { scopeOf } from '../scope';
import { HEALTH, maximumOf, statOf, workingStatuses } from '../stats';
import type { Battler, State } from '../types';
import type { Voice } from './voice';

/** A stat shows where the fighter was given it, or where something has moved it from its default. */
export function cardOf(book: Rulebook, state: State, fighter: Battler, voice: Voice): Card {
  const scope = scopeOf(book, state, fighter, fighter);
  const card: Card = { meters: [], stats: [], states: [], out: fighter.pools[HEALTH] <= 0 };
  book.stats.forEach(({ id, pool, hidden, default: usual }, stat) => {
    if (hidden && stat !== HEALTH) return;
    const [label, value] = [voice.stat(id), statOf(scope, fighter, stat)];
    const max = pool ? Math.max(value, maximumOf(scope, fighter, stat)) : 0;
    if (max) card.meters.push({ label, value, max });
    else if (!pool && !card.out && (book.kinds[fighter.kind].stats[stat].given || value !== usual))
      card.stats.push({ label, value });
  });
  const working = card.out ? [] : workingStatuses(book, state, fighter);
  card.effects = working.map(([{ id, gear }, { turns, stacks }]): Effect => ({
    kind: gear ? 'gear' : 'status',
    label: voice.status(id),
    ...(turns && { turns }),
    ...(stacks > 1 && { stacks }),
  }));
  if (fighter.windup)
    card.effects.push({ kind: 'windup', label: voice.maneuver(fighter.windup.maneuver), turns: fighter.windup.left });
  if (card.out) card.states.push(voice.say('down'));
  else if (fighter.presence !== 'in') Object.assign(card, { absent: true, states: [voice.say(fighter.presence)] });
  return card;
}
