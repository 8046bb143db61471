import { own } from './json';
import { Mistake, quote } from './mistake';

export const PRONOUNS: Readonly<Record<string, string>> = {
  you: 'you/you/your/yours/yourself',
  she: 'she/her/her/hers/herself',
  he: 'he/him/his/his/himself',
  they: 'they/them/their/theirs/themself',
  it: 'it/it/its/its/itself',
};

/** Subject, object, possessive, possessive standing alone, reflexive. */
export function pronounForms(pronouns: string): string[] {
  const forms = pronouns.split('/').map((form) => form.trim());
  if (forms.length === 5 && forms.every(Boolean)) return forms;
  // "she/her" and "They/them" are how people usually write these.
  const known = own(PRONOUNS, forms[0].toLowerCase())?.split('/');
  if (known && forms.every((form) => known.includes(form.toLowerCase()))) return known;
  throw new Mistake(
    `${quote(pronouns)} is not a set of pronouns. Use "you", "she", "he", "they", "it", or five forms such as "xe/xem/xyr/xyrs/xemself".`,
  );
}
