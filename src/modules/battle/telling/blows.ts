/** The sentence for a blow, or for several that are alike, and the figure that stands beside a writer's line. */
import { mentionOf, names, gives } from '../../../flavor/sentence';
import type { Fact, Part } from '../../../kernel/beat';
import type { Seat } from '../../../kernel/fighter';
import { startSentence, type Values } from '../../../kernel/words';
import type { BattleWording } from './battle-wording';

interface Blow {
  actor: Seat;
  target: Seat;
  maneuver: string;
}

const isOwnNote = (wording: BattleWording, note: string): boolean =>
  Boolean(wording.own(note) ?? wording.own(`summary.${note}`));

/** "A critical hit!" A story with its own word for one has just that word. */
export const noteOf = (wording: BattleWording, note: string): string =>
  startSentence(
    (!isOwnNote(wording, note) && wording.optional(`summary.${note}.plain`)) || wording.say(`summary.${note}`),
  );

/** `{whom}` and `{harm}` for several blows: "all three rats" and "4, 6 and 5". */
function joined(wording: BattleWording, actor: Seat, parts: Part[]): Values {
  const { telling } = wording;
  const seats = [...new Set(parts.map(({ seat }) => seat))];
  const amounts = parts.map(({ amount = 0 }) => amount);
  const isEven = amounts.every((amount) => amount === amounts[0]);
  const harm = isEven
    ? wording.say('each', { harm: wording.harm(amounts[0]) })
    : wording.harm(telling.say.list(amounts.map(String)));
  const whomOf = (seat: Seat): string => mentionOf(telling, seat)[seat === actor ? 'self' : 'whom'];
  const count = parts.length;
  if (seats.length === 1)
    return { harm, whom: wording.counted(count > 2 ? 'times' : 'twice', count, { whom: whomOf(seats[0]) }) };
  const all = wording.allOf(seats);
  if ((isEven && !amounts[0]) || (seats.length === count && (all || isEven)))
    return { harm, whom: all ?? telling.say.list(seats.map(whomOf)) };
  const each = parts.map(({ seat, amount = 0 }) =>
    wording.say('for', { whom: whomOf(seat), harm: wording.harm(amount) }),
  );
  return { list: telling.say.list(each) };
}

/** `key` is a word less `summary.`. `notes` are such as "critical" and "weak". `more` has values for the story's own wording. */
export function blowFact(
  wording: BattleWording,
  key: string,
  blow: Blow,
  amount: number,
  notes: string[] = [],
  more?: Values,
): Fact {
  const { actor, target, maneuver } = blow;
  const { telling } = wording;
  const values = { ...wording.partiesOf(blow), ...more, amount, harm: wording.harm(amount) };
  const tell = (parts?: Part[]): string => {
    const many = parts && joined(wording, actor, parts);
    const isWide = parts?.some(({ seat }) => seat !== target);
    const doing = wording.doing(actor, maneuver, key, isWide);
    const main = wording.say(many?.list ? 'summary.each' : `summary.${key}`, { ...values, ...doing, ...many });
    return [main, ...notes.map((note) => noteOf(wording, note))].join(' ');
  };
  const text = tell();
  if (wording.isBare(key)) return { text };
  return {
    text,
    like: { key: [key, actor, maneuver, notes].join(), isCause: true, part: { seat: target, amount }, join: tell },
    about: target,
    beside(line, isPlain) {
      const isNamed = isPlain || names(line, telling, target) || (key === 'miss' && names(line, telling, actor));
      const form = (amount > 0 && gives(line, telling, amount) ? 'figure' : `figure.${key}`) + (isNamed ? '' : '.on');
      const figure = wording.optional(form, values);
      if (!figure && !isNamed) return text;
      const short = (note: string): string =>
        isOwnNote(wording, note) ? noteOf(wording, note) : wording.say(`figure.${note}`);
      return wording.list([figure, ...notes.map(short)]);
    },
  };
}
