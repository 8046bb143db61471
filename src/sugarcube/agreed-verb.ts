import { conjugate, type Grammar } from '../flavor/grammar';
import { own } from '../kernel/json';
import { Mistake } from '../kernel/mistake';
import { unknownName } from '../kernel/unknown-name';
import { valueOf } from './token-value';
import { isBareWord, tokensOf } from './tokens';

/** Reads the arguments of `<<agree>>`, which are not keywords and values. */
export function agreedVerb(raw: string, grammar: Grammar | undefined): string {
  const subjects = grammar?.singular;
  if (!subjects) throw new Mistake('It works only in a passage tagged "flavor".');
  const forms: string[] = [];
  let singular = subjects.actor;
  for (const token of tokensOf(raw)) {
    const word = String(valueOf(token));
    const subject = forms.length ? own(subjects, word.toLowerCase().replace('?', '')) : undefined;
    if (subject !== undefined) singular = subject;
    else if (forms.length && isBareWord(token)) throw unknownName('subject', word, Object.keys(subjects));
    else forms.push(word);
  }
  if (!forms.length || forms.length > 2) throw new Mistake('It needs a verb, as in <<agree "swing" target>>.');
  return forms.length === 2 ? forms[Number(singular)] : conjugate(forms[0], singular);
}
