import type { Moment } from '../kernel/beat';
import type { Person } from '../kernel/fighter';
import { getOwn } from '../kernel/json';
import { Mistake } from '../kernel/mistake';
import { formsIn, isPlural, pronounForms } from '../kernel/pronouns';
import { capitalise, startSentence, type Words } from '../kernel/words';

/** How one line speaks of its two fighters. */
export interface Grammar {
  actor: Person;
  target: Person;
  /** The value of each template, by its name in lower case. */
  values: Record<string, string | number>;
  /** For each subject that `<<agree>>` takes: does its verb end in s? */
  singular: Record<string, boolean>;
}

const FORMS = ['they', 'them', 'their', 'theirs', 'themself'];

/** A story in another language sets the words `flavor.you` and `flavor.owner`. */
export function grammarOf(moment: Moment, people: readonly Person[], words: Words): Grammar {
  // Templates work even in a moment that is about nobody in particular.
  const actorSeat = moment.actor ?? Number(moment.target === 0);
  const actor = moment.isByReader ? { ...people[actorSeat], pronouns: 'you' } : people[actorSeat];
  const pair = { actor, target: people[moment.target ?? Number(actorSeat === 0)] };
  const values: Grammar['values'] = { damage: 0, ...moment.values };
  const singular: Grammar['singular'] = {};
  for (const [role, { name, pronouns }] of Object.entries(pair)) {
    const english = pronounForms(pronouns);
    const isReader = english[0] === 'you';
    const forms = formsIn(words, pronouns);
    values[role] = isReader ? forms[0] : name;
    const owner = (words['flavor.owner'] ?? "{name}'s").split('{name}').join(name);
    values[`${role}s`] = isReader ? forms[2] : isPlural(pronouns) ? owner.replace(/s(['’])s$/, 's$1') : owner;
    FORMS.forEach((form, index) => (values[`${role}-${form}`] = forms[index]));
    singular[role] = !isReader && !isPlural(pronouns);
    singular[`${role}-they`] = !/^(you|they|we|i)$/i.test(english[0]);
  }
  return { ...pair, values, singular };
}

export const templateNames = ({ values }: Grammar): string[] =>
  Object.keys(values).flatMap((name) => [name, capitalise(name)]);

/** A template's plain text, if there is one of that name. With a capital, it starts a sentence. */
export function templateText({ values }: Grammar, name: string): string | undefined {
  const typed = getOwn(values, name);
  if (typed !== undefined) return String(typed);
  const lowered = getOwn(values, name[0].toLowerCase() + name.slice(1));
  return lowered === undefined ? undefined : startSentence(String(lowered));
}

/** `?actor's` would give "you's" or "the bees's", so for those it is read as `?actors`. */
export const withOwners = (markup: string, { singular }: Grammar): string =>
  markup.replace(/\?([Aa]ctor|[Tt]arget)['’]s\b/g, (typed, role: string) =>
    singular[role.toLowerCase()] ? typed : `?${role}s`,
  );

/** The form after "you", the form after "she", and any other way to ask for the pair. */
const IRREGULAR = ['are is be', 'were was', 'have has', 'do does'].map((forms) => forms.split(' '));
const UNCHANGING = /^(can|cannot|could|may|might|must|shall|should|will|would|did|had)$/;

function inflect(verb: string, singular: boolean, negative: boolean): string {
  const irregular = IRREGULAR.find((forms) => forms.includes(verb));
  if (irregular) return irregular[Number(singular)];
  if (/[^asu]s$/.test(verb)) {
    throw new Mistake(`Write "${verb}" as it would follow "you", or give both forms: <<agree "swing" "swings">>.`);
  }
  if (!singular || negative || UNCHANGING.test(verb)) return verb;
  return /(s|x|z|ch|sh|[^aeiou]o)$/.test(verb) ? `${verb}es` : `${verb.replace(/([^aeiou])y$/, '$1ie')}s`;
}

/** The English present tense. Only the first word of a phrase changes: "backs away". */
export function conjugate(phrase: string, singular: boolean): string {
  return phrase.replace(/([\p{L}-]+?)(n['’]t)?(?![\p{L}-])/iu, (_, verb: string, negative: string = '') => {
    const lower = verb.toLowerCase();
    const form = inflect(lower, singular, negative !== '');
    return (verb === lower ? form : verb === verb.toUpperCase() ? form.toUpperCase() : capitalise(form)) + negative;
  });
}
