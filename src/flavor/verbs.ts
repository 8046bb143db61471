import { Mistake } from '../kernel/mistake';
import { capitalise } from '../kernel/words';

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
