/** What each event adds to the log: moments for flavor, sentences, and the dice. */
import type { Sum } from '../../../character/events';
import { damageAfterAffinity, statusNamed } from '../../../character/stats';
import { woundTags, type Beat, type Fact } from '../../../kernel/beat';
import type { Seat } from '../../../kernel/fighter';
import type { Telling } from '../../../kernel/screen';
import { rulebookOf } from '../definitions/compile-rulebook';
import { EFFECTS } from '../effects';
import type { BattleEvent } from '../events';
import type { Maneuver, Rulebook } from '../rulebook';
import { isPurpose } from '../turn/apply-effects';
import { maneuverNamed } from '../turn/usable';
import type { Config } from '../types';
import { BattleWording, beatOf } from './battle-wording';
import { blowFact } from './blows';
import { describePool } from './pools';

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
  const { verdict, hit, damage, harm, affinity, health, maximum } = event;
  const maneuver = maneuverNamed(book, event.maneuver);
  const harmless = !maneuver.damage;
  const name = !hit ? 'miss' : damage || harmless ? 'hit' : 'absorbed';
  const moment = wording.moment(name, event, maneuver, {
    tags: { critical: event.critical ? ['critical'] : [], ...woundTags(damage, health, maximum) },
    values: { damage },
  });
  // With no damage to double, a critical is not mentioned.
  const isNoted = verdict === 'fumble' || (/^(critical|saved)$/.test(verdict) && damage > 0);
  const isIdle = affinity === 'immune' || (verdict === 'saved' && harmless);
  const usual = verdict === 'tie' ? 'tie' : hit && harmless ? 'lands' : name;
  const key = isIdle ? wording.either(usual, 'no-effect') : usual;
  const notes = [isNoted && verdict, key !== 'no-effect' && (isIdle || damage > 0) && affinity].flatMap(
    (note) => note || [],
  );
  const isUse = key === 'lands' && !wording.verb(maneuver.id) && !wording.own('hits');
  return {
    ...beatOf(
      blowFact(wording, isUse ? wording.either(key, 'use-on') : key, event, damage, notes),
      hit && harmless ? { ...moment, line: 'lands' } : moment,
    ),
    dice: [verdict === 'saved' && !harmless && 'saved', affinity].flatMap((note) =>
      note
        ? wording.say(`dice.${note}`, {
            ...wording.partiesOf(event),
            harm,
            amount: damageAfterAffinity(harm, affinity),
          })
        : [],
    ),
  };
}

/** "You duck", "Mira blesses Tam", or "Mira uses Ward on Tam". */
function useFact(
  wording: BattleWording,
  { id, reachesAll, target: aim }: Maneuver,
  { actor, target, reaction }: EventOf<'use'>,
): Fact {
  const isAimed = !reachesAll && !reaction && target >= 0 && target !== actor;
  const verb = wording.verb(id);
  // "You bless yourself", since the verb of what is aimed at an ally takes an object.
  const key = wording.either(
    'use',
    verb ? (isAimed || (aim === 'ally' && !reaction) ? 'lands' : 'does') : isAimed ? 'use-on' : 'use',
  );
  const fact = wording.fact(key, { actor, target, maneuver: id }, wording.doing(actor, id, key));
  // One maneuver that is used twice is told twice.
  return { ...fact, like: undefined, isPreamble: true };
}

function describeUse(book: Rulebook, wording: BattleWording, event: EventOf<'use'>): Beat {
  const { actor, target, forestalls } = event;
  const maneuver = maneuverNamed(book, event.maneuver);
  const { id, effects, statuses } = maneuver;
  // A reaction that comes before the wound is told after what it answers.
  const threat = forestalls ? [wording.fact('threat', forestalls, { amount: forestalls.harm })] : [];
  const hasVerb = Boolean(wording.verb(id));
  if (hasVerb && maneuver.changesWound) return { moments: [], summary: [...threat, useFact(wording, maneuver, event)] };
  // Its blows, its healing or its roll tell the rest.
  if (maneuver.hostile || maneuver.changesWound || maneuver.onlyHeals) return { moments: [], summary: threat };
  const hasOtherMoments = effects.some(isPurpose) || maneuver.show;
  const moment = hasOtherMoments
    ? undefined
    : wording.moment('uses', { actor, target: target < 0 ? actor : target }, maneuver);
  // "You are dodging" needs no "You use Dodge" before it.
  const isToldByStatus = effects.length === 1 && statuses[0] === `${id.endsWith('e') ? id.slice(0, -1) : id}ing`;
  // A story's own bare fact for a pool names the maneuver.
  const isToldByPool = wording.isBare('self') && effects.some(({ pool }) => pool);
  const isTold =
    (isToldByStatus && !wording.isBare('use')) ||
    isToldByPool ||
    (!hasVerb && effects.some(({ logsManeuver }) => logsManeuver));
  return {
    moments: moment ? [moment] : [],
    summary: isTold ? threat : [...threat, { ...useFact(wording, maneuver, event), moment }],
  };
}

/** "the rat", "rat 1 and rat 2", "rat 1 and 3 others". */
function foesIn(wording: BattleWording, [first, ...others]: Seat[]): string {
  const last = others.length > 1 ? wording.say('others', { count: others.length }) : wording.object(others[0]);
  return others.length ? wording.list([wording.object(first), last], 'and') : wording.object(first);
}

function describeEvent(book: Rulebook, wording: BattleWording, event: BattleEvent): Beat {
  const fact: (...line: Parameters<BattleWording['fact']>) => Beat = (...line) => beatOf(wording.fact(...line));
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
      const all =
        wording.allOf(foes, 'some') ??
        wording.list(
          foes.map((foe) => wording.object(foe)),
          'and',
        );
      return {
        moments: [{ name: 'opening', actor, target, values: { foes: foesIn(wording, foes), 'all-foes': all } }],
      };
    }
    case 'note':
      return beatOf({ ...wording.fact(event.key, event, event.values), isAnswer: event.isAnswer });
    case 'clash':
      return fact('clash', event, { first: event.totals[0], second: event.totals[1] });
    case 'reworked': {
      const { worked, from, to } = event;
      const key =
        from !== to ? (worked ? 'worked' : 'failed') : worked ? 'unchanged' : wording.either('unchanged', 'in-vain');
      return beatOf({ ...wording.fact(key, event, { from, to }), foretells: to ? undefined : 'absorbed' });
    }
    case 'falls': {
      const { actor, target, maneuver = '' } = event;
      // A writer's knockout tells of a blow, so a fall by poison or by the story has none.
      const moment = actor === target ? undefined : wording.moment('knockout', event, book.maneuvers.get(maneuver));
      const falls = wording.fact('falls', { actor: target }, { down: wording.say('down').toLowerCase() });
      return { ...beatOf(falls, moment), footing: { seat: target, isStanding: false } };
    }
    case 'immune':
      return fact('unmoved', { actor: event.target, status: event.status });
    case 'gains':
    case 'loses':
    case 'skips': {
      const { type, target, status } = event;
      const { turns, gear } = statusNamed(book, status);
      const count = type === 'gains' ? turns : 0;
      return beatOf(
        wording.fact(count ? 'gains-for' : type, { actor: target, status }, { count }),
        gear ? undefined : wording.moment(type, { actor: target, target }, status),
      );
    }
    case 'windup': {
      const { actor, target, turns } = event;
      const maneuver = maneuverNamed(book, event.maneuver);
      const moment = wording.moment('windup', target < 0 ? { actor } : { actor, target }, maneuver);
      return beatOf(wording.fact('windup', event, { count: turns }), turns === maneuver.windup ? moment : undefined);
    }
    case 'foiled':
    case 'covers':
    case 'steps-in':
    case 'changes-side':
      return fact(event.type, event);
    case 'wait':
    case 'flees':
    case 'caught':
      return beatOf(
        wording.fact(event.type, event),
        wording.moment(event.type === 'wait' ? 'hold' : event.type, event),
      );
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
