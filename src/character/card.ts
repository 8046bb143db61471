/** How characters are shown. */
import { usualPronouns, type Person } from '../kernel/fighter';
import type { Card, CardBadge } from '../kernel/screen';
import { usualName, withoutArticle, type Say } from '../kernel/words';
import { HEALTH, keyOf, type Character, type World } from './character';
import type { CharacterRules } from './rules';
import { scopeOf } from './scope';
import { maximumOf, statOf, workingStatuses } from './stats';
import type { Wording } from './wording';

/** A stat shows where the fighter was given it, or where something has moved it from its default. */
export function characterCard(book: CharacterRules, state: World, fighter: Character, wording: Wording): Card {
  const scope = scopeOf(book, state, fighter);
  const card: Card = { meters: [], stats: [], states: [], out: fighter.pools[HEALTH] <= 0 };
  book.stats.forEach(({ id, pool, hidden, default: usual }, stat) => {
    if (hidden && stat !== HEALTH) return;
    const [label, value] = [wording.stat(id), statOf(scope, fighter, stat)];
    const max = pool ? Math.max(value, maximumOf(scope, fighter, stat)) : 0;
    if (max) card.meters.push({ label, value, max });
    else if (!pool && !card.out && (book.kinds[fighter.kind].stats[stat].given || value !== usual))
      card.stats.push({ label, value });
  });
  const working = card.out ? [] : workingStatuses(book, state, fighter);
  card.effects = working.map(([{ id, gear }, { turns, stacks }]): CardBadge => ({
    kind: gear ? 'gear' : 'status',
    label: wording.status(id),
    ...(turns && { turns }),
    ...(stacks > 1 && { stacks }),
  }));
  if (card.out) card.states.push(wording.say('down'));
  return card;
}

/** Everyone, with names that tell them apart: "the rat" and its twin are "rat 1" and "rat 2". */
export function peopleOf({ config, kinds }: CharacterRules, state: World, say: Say): Person[] {
  const people = state.fighters.map((fighter): Person => {
    const { id, options } = config.kinds[fighter.kind];
    const { nameIn } = kinds[fighter.kind];
    const held = nameIn ? state.story[nameIn] : options.name;
    const name =
      (typeof held === 'string' || typeof held === 'number' ? String(held).trim() : '') || usualName(say, id);
    return {
      id,
      key: keyOf(config, fighter),
      name,
      pronouns: String(options.pronouns ?? usualPronouns(id)),
      ...(options.portrait && { portrait: String(options.portrait) }),
      ...(options.like && { like: String(options.like) }),
    };
  });
  return people.map((person) => {
    const namesakes = people.filter(({ name }) => name === person.name);
    return namesakes.length > 1
      ? {
          ...person,
          name: say('fight.namesake', {
            name: withoutArticle(say, person.name),
            number: namesakes.indexOf(person) + 1,
          }),
        }
      : person;
  });
}
