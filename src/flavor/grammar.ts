import type { Moment } from '../core/beat';
import type { Person } from '../core/fighter';
import { pronounForms, PRONOUNS } from '../core/pronouns';
import { capitalise, type Words } from '../core/words';

/** How one line speaks of its two fighters. */
export interface Grammar {
  actor: Person;
  target: Person;
  /** The plain text of each template, by name. */
  templates: Record<string, string>;
  /** For each subject that `<<agree>>` takes: does its verb end in s? */
  singular: Record<string, boolean>;
}

const FORMS = ['they', 'them', 'their', 'theirs', 'themself'];

/** "the goblin" takes a capital. "d'Artagnan" has its own, and Georgian starts no sentence with one. */
const startSentence = (text: string): string => (/^\p{CWT}[^\s\p{Lu}]*(\s|$)/u.test(text) ? capitalise(text) : text);

/** A story in another language sets the words `flavor.you` and `flavor.owner`. */
export function grammarOf(moment: Moment, people: readonly Person[], words: Words): Grammar {
  // Templates work even in a moment that is about nobody in particular.
  const actorSeat = moment.actor ?? Number(moment.target === 0);
  const pair = { actor: people[actorSeat], target: people[moment.target ?? Number(actorSeat === 0)] };
  const plain: Record<string, string | number> = { damage: 0, ...moment.values };
  const singular: Grammar['singular'] = {};
  for (const [role, { name, pronouns }] of Object.entries(pair)) {
    const english = pronounForms(pronouns);
    const isReader = english[0] === 'you';
    const forms = english.join('/') === PRONOUNS.you ? pronounForms(words['flavor.you'] ?? pronouns) : english;
    plain[role] = isReader ? forms[0] : name;
    plain[`${role}s`] = isReader ? forms[2] : (words['flavor.owner'] ?? "{name}'s").split('{name}').join(name);
    FORMS.forEach((form, index) => (plain[`${role}-${form}`] = forms[index]));
    singular[role] = !isReader;
    singular[`${role}-they`] = !/^(you|they|we|i)$/i.test(english[0]);
  }
  const templates: Grammar['templates'] = {};
  for (const [name, value] of Object.entries(plain)) {
    templates[capitalise(name)] = startSentence((templates[name] = String(value)));
  }
  return { ...pair, templates, singular };
}
