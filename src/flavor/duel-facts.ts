/** The sentences of the duels. Each key is one of the duel's own words. */
import type { Fact, Moment } from '../kernel/beat';
import type { Seat } from '../kernel/fighter';
import type { Telling } from '../kernel/screen';
import type { Values } from '../kernel/words';
import { gives, isSentence, names, partiesIn } from './sentence';

/** Whom a sentence is about, and its values. A moment is one. */
interface Subject {
  actor?: Seat;
  target?: Seat;
  values?: Values;
}

const valuesOf = (telling: Telling, { actor = 0, target, values }: Subject): Values => ({
  name: telling.names[actor],
  ...partiesIn(telling, actor, target),
  ...values,
});

export const sentenceOf = (telling: Telling, key: string, subject: Subject): string =>
  telling.say(key, valuesOf(telling, subject)).trim();

/** Beside a writer's line that names the actor goes `figure`, unless the line has it or its `amount`. Beside any other goes the sentence. */
export function duelFact(
  telling: Telling,
  key: string,
  subject: Subject,
  moment?: Moment,
  figure: string = '',
  amount?: number,
): Fact {
  const text = sentenceOf(telling, key, subject);
  const about = subject.actor ?? 0;
  if (!isSentence(telling.say(key))) return { text, moment };
  const beside: Fact['beside'] = (line, isPlain) => {
    if (!isPlain && !names(line, telling, about)) return text;
    return line.includes(figure) || (amount && gives(line, telling, amount)) ? '' : figure;
  };
  return { text, moment, about, beside };
}

/** The word `summary.NAME`, for two picks that meet. Its figure has the outcome and both picks. */
export function meetingFact(telling: Telling, moment: Moment, more?: Values): Fact {
  const { name, actor = 0, target = 0 } = moment;
  const values = valuesOf(telling, { ...moment, values: { ...moment.values, ...more } });
  const text = telling.say(`summary.${name}`, values).trim();
  if (!isSentence(telling.say(`summary.${name}`))) return { text, moment };
  const say = (key: string): string => telling.say(`figure.${key}`, values);
  const beside: Fact['beside'] = (line) => {
    const isWound = name === 'hit' || name === 'absorbed';
    const isNamed = names(line, telling, target) || (!isWound && names(line, telling, actor));
    const outcome = values.damage && gives(line, telling, values.damage) ? '' : say(name);
    const whole = `${outcome} ${isNamed ? '' : say(!isWound ? 'by' : outcome ? 'to' : 'on')}`.trim();
    return telling.say.list([whole, say('picks')].filter(Boolean), 'comma');
  };
  return { text, moment, about: target, beside };
}
