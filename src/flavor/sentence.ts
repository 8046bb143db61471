/** The grammar of the built-in sentences, which are plain strings. */
import type { Seat } from '../kernel/fighter';
import { isEnglish } from '../kernel/language';
import { oncePerFight } from '../kernel/memo';
import type { Telling } from '../kernel/screen';
import type { Values } from '../kernel/words';
import { grammarOf } from './grammar';

/** Which of `{fall/falls}` a subject takes. A third form, where there is one, is the plural. */
export const FORM = { reader: 0, singular: 1, plural: 2 };

interface Mention {
  who: string;
  whom: string;
  whose: string;
  self: string;
  form: number;
}

function mentionsIn({ names, people, words = {} }: Telling): Mention[] {
  const given = names.map((name, seat) => (name === 'You' ? 'you' : (people?.[seat].pronouns ?? 'they')));
  // Two who are both "you" can be told apart only by name.
  const isShared = given.indexOf('you') !== given.lastIndexOf('you');
  return names.map((name, seat) => {
    const pronouns = isShared && given[seat] === 'you' && name !== 'You' ? 'they' : given[seat];
    const person = { id: '', name, pronouns };
    const { values, singular } = grammarOf({ name: '', actor: 0 }, [person, person], words);
    const isReader = values.actor === values['actor-they'];
    return {
      who: String(values.actor),
      whom: String(isReader ? values['actor-them'] : name),
      whose: String(values.actors),
      self: String(values['actor-themself']),
      form: isReader ? FORM.reader : singular.actor ? FORM.singular : FORM.plural,
    };
  });
}

const mentionsOf = oncePerFight(mentionsIn);

export const mentionOf = (telling: Telling, seat: Seat): Mention => mentionsOf(telling)[seat];

/** `{who}` and `{whose}` for the actor, with whom verbs agree, and `{whom}` and `{theirs}` for the target. */
export function partiesIn(telling: Telling, actor: Seat, target: Seat = actor): Values {
  const { who, whose, self, form } = mentionOf(telling, actor);
  const other = mentionOf(telling, target) ?? mentionOf(telling, actor);
  return { who, whose, form, whom: target === actor ? self : other.whom, theirs: other.whose };
}

/** A maneuver as it follows "your": "fireball", but "Final Notice". `isOwn` is for a name that the author has given. */
export const nounOf = (name: string, isOwn: boolean): string =>
  !isOwn ? name.toLowerCase() : name.startsWith('The ') ? name.slice(4) : name;

/** French has a "Poison" too, so in another language nothing is guessed from a name. */
export const isInEnglish = ({ words }: Telling): boolean => isEnglish(words?.language ?? '');

/** "Your fangs hit", but "your rain of arrows hits". */
export const formOfNoun = (telling: Telling, noun: string): number =>
  isInEnglish(telling) && /[^isu']s$/.test(noun) && !/ (of|the|an?) /.test(noun) ? FORM.plural : FORM.singular;

/** A story that has reworded a string as a bare fact, with `{name}`, has it shown whole, and never joined to another. */
export const isSentence = (pattern: string): boolean => /\{(who|doer|deed)/.test(pattern);

const wordsIn = (text: string): string =>
  ` ${text
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu)
    ?.join(' ')} `;

const says = (line: string, text: string): boolean => wordsIn(line).includes(wordsIn(text));

/** Whether a writer's line has this figure, other than in a name such as "rat 2". */
export const gives = (line: string, { names }: Telling, amount: string | number): boolean =>
  line.includes(String(amount)) &&
  names.reduce((rest, name) => rest.split(wordsIn(name)).join(' '), wordsIn(line)).includes(` ${amount} `);

/** Whether a writer's line names this fighter. */
export function names(line: string, telling: Telling, seat: Seat): boolean {
  const { who, whose } = mentionOf(telling, seat);
  return says(line, who) || says(line, whose);
}
