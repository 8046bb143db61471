import type { Beat, Moment } from '../../core/beat';
import type { Seat } from '../../core/fighter';
import type { Telling } from '../../core/ruleset';
import { ownTelling } from '../own-words';
import { rulesOf } from './configure';
import { sumLabel } from './labels';
import { TECHNIQUE_IDS } from './techniques';
import type { Config, Event, RoundEvent } from './types';
import { ID, MOMENTS } from './words';

export function tags(): Record<string, readonly string[]> {
  return { moment: MOMENTS, technique: TECHNIQUE_IDS };
}

function moment(name: string, actor: Seat, technique?: string | null, values?: Moment['values']): Moment[] {
  return [{ name, actor, target: 1 - actor, tags: { technique: technique ? [technique] : [] }, values }];
}

function describeRound(event: RoundEvent, { say, names }: Telling): Beat {
  const { ending, seat, winner, wins, round } = event;
  const lead = winner ?? 0;
  return {
    moments: moment(ending, seat, event.technique, { round }),
    summary: say(winner === null ? 'log.tied' : 'log.won', {
      name: names[lead],
      a: wins[lead],
      b: wins[1 - lead],
    }),
    dice: event.faces.flatMap((face, each) =>
      face ? say('log.total', { name: names[each], total: sumLabel(face, event.bonuses[each]) }) : [],
    ),
  };
}

export function describe(config: Config, event: Event, told: Telling): Beat {
  const telling = ownTelling(ID, told, rulesOf(config));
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
      return { moments: moment(event.type, 0) };
    case 'victory':
      return { moments: moment(event.type, event.seat) };
    case 'call-out':
      return { moments: moment(event.type, 1 - event.seat, 'cheat') };
    case 'crowd-call':
      return { moments: moment(event.type, event.seat, 'cheat') };
    case 'confession': {
      const { round, from, to } = event;
      return { moments: moment(event.type, event.seat, 'cheat', { round, from, to }) };
    }
    default:
      return { moments: [], summary: say(`log.${event.type}`, { ...event, name: names[event.seat] }) };
  }
}
