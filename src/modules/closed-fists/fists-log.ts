import type { Beat, Moment } from '../../kernel/beat';
import { addedTerms, withMinus } from '../../kernel/duel-presentation';
import type { Seat } from '../../kernel/fighter';
import type { Telling } from '../../kernel/screen';
import type { Say } from '../../kernel/words';
import type { Config, Event, RoundEvent } from './fists-types';

function moment(name: string, actor: Seat, technique?: string | null, values?: Moment['values']): Moment[] {
  return [{ name, actor, target: 1 - actor, tags: { technique: technique ? [technique] : [] }, values }];
}

/** "4", or "2 + Juice 3 = 5". A bonus is Juice's, but for one that a Bluff earned in the round before. */
function totalOf({ faces, bonuses, techniques }: RoundEvent, seat: Seat, say: Say): string {
  const [face, value] = [faces[seat] ?? 0, bonuses[seat]];
  const terms = addedTerms([say(value < 0 || techniques[seat] === 'juice' ? 'juice' : 'bluff'), value]);
  return terms ? `${face}${terms} = ${withMinus(face + value)}` : `${face}`;
}

/** Why the round went as it did. */
function reasonOf(event: RoundEvent, { say, names }: Telling): string {
  const { ending, seat, winner, faces, bonuses, overruledBy } = event;
  if (ending === 'forfeit' || ending === 'cede') return say(`log.${ending}`, { name: names[seat] });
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
  const score = say(winner === null ? 'log.tied' : 'log.won', { name: names[lead], a: wins[lead], b: wins[1 - lead] });
  return {
    moments: moment(ending, seat, event.technique, { round }),
    summary: `${reasonOf(event, telling)} ${score}`,
    dice: event.faces.flatMap((face, each) =>
      face ? say('log.total', { name: names[each], total: totalOf(event, each, say) }) : [],
    ),
  };
}

export function describe(_config: Config, event: Event, telling: Telling): Beat {
  const { say, names } = telling;
  switch (event.type) {
    case 'round':
      return describeRound(event, telling);
    case 'technique': {
      const values = { technique: say(event.technique) };
      return {
        moments: moment(event.type, event.seat, event.technique, values),
        summary: say('log.technique', { name: names[event.seat], hint: say(`${event.technique}.hint`), ...values }),
      };
    }
    case 'reveal': {
      const [a, b] = event.faces;
      return { moments: [], summary: say('log.reveal', { first: names[0], second: names[1], a, b }) };
    }
    case 'sudden-death':
      return { moments: moment(event.type, 0), summary: say('log.sudden-death') };
    case 'victory':
      return { moments: moment(event.type, event.seat) };
    case 'call-out':
    case 'crowd-call':
      return {
        moments: moment(event.type, event.type === 'call-out' ? 1 - event.seat : event.seat, 'cheat'),
        summary: say(`log.${event.type}`, { name: names[event.seat] }),
      };
    case 'confession': {
      const { round, from, to } = event;
      return {
        moments: moment(event.type, event.seat, 'cheat', { round, from, to }),
        summary: say('log.confession', { name: names[event.seat], round, from, to }),
      };
    }
    default:
      return { moments: [], summary: say(`log.${event.type}`, { ...event, name: names[event.seat] }) };
  }
}
