/** What each event adds to the log: moments for flavor, a line of fact, and the dice. */
import { HEALTH } from '../../../character/character';
import type { Sum } from '../../../character/events';
import { damageAfterAffinity, statusNamed } from '../../../character/stats';
import { woundTags, type Beat, type Moment } from '../../../kernel/beat';
import type { Seat } from '../../../kernel/fighter';
import { signed } from '../../../kernel/notation';
import type { Telling } from '../../../kernel/screen';
import { startSentence } from '../../../kernel/words';
import { rulebookOf } from '../definitions/compile-rulebook';
import { EFFECTS } from '../effects';
import type { BattleEvent } from '../events';
import type { Maneuver, Rulebook } from '../rulebook';
import { isPurpose } from '../turn/apply-effects';
import { maneuverNamed } from '../turn/usable';
import type { Config } from '../types';
import { BattleWording } from './battle-wording';

type EventOf<Type> = BattleEvent & { type: Type };

function sumLine(usual: BattleWording, { row, actor, target, terms, result, isTest, apart }: Sum): string {
  const wording = apart ? usual.withPlainRoll() : usual;
  return wording.say(!isTest ? 'dice.sum' : result ? 'dice.holds' : 'dice.fails', {
    name: wording.name(actor),
    row: wording.say(`row.${row}`),
    working: wording.trace(terms, target),
    result,
  });
}

function describeBlow(book: Rulebook, wording: BattleWording, event: EventOf<'blow'>): Beat {
  const { actor, target, verdict, hit, damage, harm, affinity, health, maximum } = event;
  const maneuver = maneuverNamed(book, event.maneuver);
  const harmless = !maneuver.damage;
  const name = !hit ? 'miss' : damage || harmless ? 'hit' : 'absorbed';
  const moment = wording.moment(name, event, maneuver, {
    tags: { critical: event.critical ? ['critical'] : [], ...woundTags(damage, health, maximum) },
    values: { damage },
  });
  const facts = { ...wording.partiesOf({ actor, target, maneuver: maneuver.id }), amount: damage, harm };
  // With no damage to double, a critical is not mentioned.
  const isNoted = /^(fumble|saved)$/.test(verdict) || (verdict === 'critical' && !harmless);
  const notes = [isNoted && verdict, affinity].flatMap((note) =>
    note ? startSentence(wording.say(`summary.${note}`)) : [],
  );
  const key = verdict === 'tie' ? 'tie' : hit && harmless ? 'lands' : name;
  return {
    moments: [{ ...moment, ...(hit && harmless && { line: 'lands' }) }],
    summary: [wording.say(`summary.${key}`, facts), ...notes].join(' '),
    dice: [verdict === 'saved' && !harmless && 'saved', affinity].flatMap((note) =>
      note ? wording.say(`dice.${note}`, { ...facts, amount: damageAfterAffinity(harm, affinity) }) : [],
    ),
  };
}

function describePool(book: Rulebook, wording: BattleWording, event: EventOf<'pool'>): Beat {
  const { target, pool, change, value, maximum, cause } = event;
  const isHealth = pool === book.stats[HEALTH].id;
  const isRevival = isHealth && change > 0 && value === change;
  const amount = { change: signed(change), stat: wording.stat(pool) };
  const footing = isRevival ? { seat: target, isStanding: true } : undefined;
  const recovery = (actor: Seat, subject: Maneuver | string): Moment[] =>
    isHealth && change > 0
      ? [wording.moment(isRevival ? 'revives' : 'recover', { actor, target }, subject, { values: { healed: change } })]
      : [];
  if ('story' in cause) return { moments: [], summary: wording.summary('story', { actor: target }, amount), footing };
  if ('status' in cause) {
    const { status } = cause;
    const wound = { tags: woundTags(-change, value, maximum), values: { damage: -change } };
    return {
      moments:
        change < 0 ? [wording.moment('suffers', { actor: target, target }, status, wound)] : recovery(target, status),
      summary: change ? wording.summary('status', { actor: target, status }, amount) : undefined,
      footing,
    };
  }
  const { actor, maneuver, how } = cause;
  if (how) {
    const line = wording.summary(how, { actor: target, target: actor, maneuver }, amount);
    // A button shows its cost, and so does the meter.
    return how === 'cost' && !isHealth ? { moments: [], dice: [line] } : { moments: [], summary: line };
  }
  return {
    moments: recovery(actor, maneuverNamed(book, maneuver)),
    summary: wording.summary(actor === target ? 'self' : 'helps', { actor, target, maneuver }, amount),
    footing,
  };
}

function describeUse(book: Rulebook, wording: BattleWording, event: EventOf<'use'>): Beat {
  const { actor, target, forestalls } = event;
  const maneuver = maneuverNamed(book, event.maneuver);
  // A reaction that comes before the wound is told after what it answers.
  const threat = forestalls && wording.summary('threat', forestalls, { amount: forestalls.harm });
  // Its blows, its healing or its roll tell the rest.
  if (maneuver.hostile || maneuver.changesWound || maneuver.onlyHeals) return { moments: [], summary: threat };
  const hasOtherMoments = maneuver.effects.some(isPurpose) || maneuver.show;
  const line = maneuver.effects.some(({ logsManeuver }) => logsManeuver) ? undefined : wording.summary('use', event);
  return {
    moments: hasOtherMoments ? [] : [wording.moment('uses', { actor, target: target < 0 ? actor : target }, maneuver)],
    summary: threat && line ? [threat, line] : (threat ?? line),
  };
}

/** "the rat", "rat 1 and rat 2", "rat 1 and 3 others". */
function foesIn(wording: BattleWording, [first, ...others]: Seat[]): string {
  const last = others.length > 1 ? wording.say('others', { count: others.length }) : wording.object(others[0]);
  return others.length ? wording.say('and.last', { first: wording.object(first), last }) : wording.object(first);
}

function describeEvent(book: Rulebook, wording: BattleWording, event: BattleEvent): Beat {
  const fact: (...line: Parameters<BattleWording['summary']>) => Beat = (...line) => ({
    moments: [],
    summary: wording.summary(...line),
  });
  switch (event.type) {
    case 'turn':
      return { moments: [], opensEntry: true };
    case 'sum':
      return { moments: [], dice: [sumLine(wording, event.sum)] };
    case 'blow':
      return describeBlow(book, wording, event);
    case 'pool':
      return describePool(book, wording, event);
    case 'use':
      return describeUse(book, wording, event);
    case 'opening': {
      const { actor, target, foes } = event;
      return { moments: [{ name: 'opening', actor, target, values: { foes: foesIn(wording, foes) } }] };
    }
    case 'note':
      return fact(event.key, event, event.values);
    case 'clash':
      return fact('clash', event, { first: event.totals[0], second: event.totals[1] });
    case 'reworked': {
      const { worked, from, to } = event;
      return fact(from === to ? 'unchanged' : worked ? 'worked' : 'failed', event, { from, to });
    }
    case 'falls': {
      const { actor, target, maneuver = '' } = event;
      return {
        // A writer's knockout tells of a blow, so a fall by poison or by the story has none.
        moments: actor === target ? [] : [wording.moment('knockout', event, book.maneuvers.get(maneuver))],
        summary: wording.summary('falls', { actor: target }),
        footing: { seat: target, isStanding: false },
      };
    }
    case 'immune':
      return fact('unmoved', { actor: event.target, status: event.status });
    case 'gains':
    case 'loses':
    case 'skips': {
      const { type, target, status } = event;
      const { turns, gear } = statusNamed(book, status);
      const count = type === 'gains' ? turns : 0;
      return {
        moments: gear ? [] : [wording.moment(type, { actor: target, target }, status)],
        summary: wording.summary(count ? 'gains-for' : type, { actor: target, status }, { count }),
      };
    }
    case 'windup': {
      const { actor, target, turns } = event;
      const maneuver = maneuverNamed(book, event.maneuver);
      const moment = wording.moment('windup', target < 0 ? { actor } : { actor, target }, maneuver);
      return { ...fact('windup', event, { count: turns }), moments: turns === maneuver.windup ? [moment] : [] };
    }
    case 'foiled':
    case 'covers':
    case 'steps-in':
    case 'changes-side':
      return fact(event.type, event);
    case 'wait':
    case 'flees':
    case 'caught':
      return {
        ...fact(event.type, event),
        moments: [wording.moment(event.type === 'wait' ? 'hold' : event.type, event)],
      };
    default:
      return { moments: [] };
  }
}

export function describe(config: Config, event: BattleEvent, telling: Telling): Beat {
  const book = rulebookOf(config);
  const wording = new BattleWording(config, telling);
  for (const part of [...EFFECTS, ...book.field]) {
    const beat = part.describe?.(event, wording, book);
    if (beat) return beat;
  }
  return describeEvent(book, wording, event);
}
