import { duelFact, sentenceOf } from '../../flavor/duel-facts';
import { isSentence } from '../../flavor/sentence';
import type { Beat, Moment } from '../../kernel/beat';
import { addedTerms, compact, withMinus } from '../../kernel/duel-presentation';
import type { Seat } from '../../kernel/fighter';
import type { Telling } from '../../kernel/screen';
import { startSentence, type Say } from '../../kernel/words';
import type { Config, Event, RoundEvent } from './fists-types';

function moment(name: string, actor: Seat, technique?: string | null, values?: Moment['values']): Moment {
  return { name, actor, target: 1 - actor, tags: { technique: technique ? [technique] : [] }, values };
}

/** "4", or "2 + Juice 3 = 5". A bonus is Juice's, but for one that a Bluff earned in the round before. */
function totalOf({ faces, bonuses, techniques }: RoundEvent, seat: Seat, say: Say): string {
  const [face, value] = [faces[seat] ?? 0, bonuses[seat]];
  const terms = addedTerms([say(value < 0 || techniques[seat] === 'juice' ? 'juice' : 'bluff'), value]);
  return terms ? `${face}${terms} = ${withMinus(face + value)}` : `${face}`;
}

/** Why the round went as it did. */
function reasonOf(event: RoundEvent, telling: Telling): string {
  const { say } = telling;
  const { ending, seat, winner, faces, bonuses, overruledBy } = event;
  if (ending === 'forfeit' || ending === 'cede') return sentenceOf(telling, `log.${ending}`, { actor: seat });
  if (!faces[0]) return say('log.both-yield');
  const [a, b] = (winner ? [1, 0] : [0, 1]).map((each) =>
    bonuses[each] ? `(${totalOf(event, each, say)})` : totalOf(event, each, say),
  );
  const comparison = say(winner === null ? 'log.ties' : 'log.beats', { a, b });
  return overruledBy && (winner !== null || overruledBy === 'death-art')
    ? say(`log.by.${overruledBy}`, { comparison })
    : `${comparison}.`;
}

function describeRound(event: RoundEvent, telling: Telling): Beat {
  const { say, names } = telling;
  const { ending, seat, winner, wins, round } = event;
  const lead = winner ?? 0;
  const standing = { actor: lead, target: 1 - lead, values: { a: wins[lead], b: wins[1 - lead] } };
  const isWorded = isSentence(say('log.won'));
  // The Hands have just been told, and nothing has changed what they come to.
  const isPlain = isWorded && event.faces[0] && !event.techniques.some(Boolean) && !event.bonuses.some(Boolean);
  const withReason = (key: string): string =>
    compact(!isPlain && reasonOf(event, telling), sentenceOf(telling, key, standing))
      .map(startSentence)
      .join(' ');
  const told = moment(ending, seat, event.technique, { round });
  const text = withReason(winner === null ? 'log.tied' : 'log.won');
  return {
    moments: [told],
    summary: [{ text, moment: told, beside: () => (isWorded ? withReason('log.score') : text) }],
    dice: event.faces.flatMap((face, each) =>
      face ? say('log.total', { name: names[each], total: totalOf(event, each, say) }) : [],
    ),
  };
}

export function describe(_config: Config, event: Event, telling: Telling): Beat {
  const { say, names } = telling;
  const beat = (actor: Seat, values?: Moment['values'], told?: Moment, figure?: string): Beat => ({
    moments: told ? [told] : [],
    summary: [duelFact(telling, `log.${event.type}`, { actor, target: 1 - actor, values }, told, figure)],
  });
  switch (event.type) {
    case 'round':
      return describeRound(event, telling);
    case 'technique': {
      const [technique, hint] = [say(event.technique), say(`${event.technique}.hint`)];
      const told = moment(event.type, event.seat, event.technique, { technique });
      return beat(event.seat, { technique, hint }, told, say('note.technique', { technique, hint }));
    }
    case 'reveal':
      return beat(0, { first: names[0], second: names[1], a: event.faces[0], b: event.faces[1] });
    case 'sudden-death':
      return beat(0, {}, moment(event.type, 0));
    case 'victory':
      return { moments: [moment(event.type, event.seat)] };
    case 'call-out':
    case 'crowd-call':
      return beat(event.seat, {}, moment(event.type, event.type === 'call-out' ? 1 - event.seat : event.seat, 'cheat'));
    case 'confession': {
      const { round, from, to } = event;
      const values = { round, from, to };
      return beat(event.seat, values, moment(event.type, event.seat, 'cheat', values), say('log.turned', values));
    }
    default:
      return beat(event.seat, 'face' in event ? { face: event.face } : {});
  }
}
