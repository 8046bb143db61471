import { cached } from './memo';
import { Mistake, quote } from './mistake';

export const PRONOUNS: Readonly<Record<string, string>> = {
  you: 'you/you/your/yours/yourself',
  she: 'she/her/her/hers/herself',
  he: 'he/him/his/his/himself',
  they: 'they/them/their/theirs/themself',
  it: 'it/it/its/its/itself',
};

/** Known by their first forms, though no form offers them. */
const OTHER_SETS = [
  'xe/xem/xyr/xyrs/xemself',
  'ze/hir/hir/hirs/hirself',
  'ze/zir/zir/zirs/zirself',
  'ey/em/eir/eirs/emself',
  'fae/faer/faer/faers/faerself',
];

/** For a name such as "the bees", whose verbs are plural too. */
export const isPlural = (pronouns: string): boolean => /^\s*plural\s*$/i.test(pronouns);

const formsKnown = new Map<string, readonly string[]>();

/** Subject, object, possessive, possessive standing alone, reflexive. Each line of a log asks several times. */
export const pronounForms = (pronouns: string): readonly string[] => cached(formsKnown, pronouns, readForms);

/** The same, where the story's words have `flavor.she` and the like in its own language. */
export function formsIn(words: Readonly<Record<string, string>>, pronouns: string): readonly string[] {
  const english = pronounForms(pronouns);
  const [subject] = english;
  const own = words[`flavor.${subject}`];
  const isStock = own !== PRONOUNS[subject] && (isPlural(pronouns) || english.join('/') === PRONOUNS[subject]);
  return own && isStock ? pronounForms(own) : english;
}

function readForms(pronouns: string): string[] {
  if (isPlural(pronouns)) return ['they', 'them', 'their', 'theirs', 'themselves'];
  const forms = pronouns.split('/').map((form) => form.trim());
  if (forms.length === 5 && forms.every(Boolean)) return forms;
  const sets = [...Object.values(PRONOUNS), ...OTHER_SETS].map((set) => set.split('/'));
  const [subject, ...rest] = forms.map((form) => form.toLowerCase());
  // People usually write "she/her". "she/they" welcomes either, and the prose keeps to the first.
  const fits = (set: string[], form: string): boolean => set.includes(form) || sets.some(([other]) => other === form);
  const known = sets.find((set) => set[0] === subject && rest.every((form) => fits(set, form)));
  if (known) return known;
  throw new Mistake(
    `${quote(pronouns)} is not a set of pronouns. Use "you", "she", "he", "they", "it", "plural", or five forms such as "xe/xem/xyr/xyrs/xemself".`,
  );
}
