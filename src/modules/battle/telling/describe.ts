import { HEALTH } from '../../../character/character';
import type { Sum } from '../../../character/events';
import { STOCK_STATUSES } from '../../../character/stock-statuses';
import { woundTags, type Beat, type Moment } from '../../../kernel/beat';
import type { Defined, FightSetup, Seat } from '../../../kernel/fighter';
import { signed } from '../../../kernel/notation';
import type { Telling } from '../../../kernel/screen';
import { startSentence } from '../../../kernel/words';
import { rulebookOf } from '../definitions/compile-rulebook';
import { STOCK_MANEUVERS } from '../definitions/stock';
import { EFFECTS } from '../effects';
import type { BattleEvent, BlowEvent, Threat } from '../events';
import type { Rulebook } from '../rulebook';
import { isPurpose } from '../turn/apply-effects';
import type { Config } from '../types';
import { BattleWording } from './battle-wording';
import { MOMENTS } from './words';

export function tags(
  maneuvers: FightSetup['maneuvers'],
  defined: Defined = () => ({}),
): Record<string, readonly string[]> {
  const types = [...Object.values(maneuvers), ...Object.values(defined('fighter'))].flatMap(({ type }) =>
    type ? String(type) : [],
  );
  return {
    moment: MOMENTS,
    attack: Object.keys({ ...STOCK_MANEUVERS, ...maneuvers }),
    type: [...new Set(types)],
    critical: ['critical'],
    status: Object.keys({ ...STOCK_STATUSES, ...defined('status'), ...defined('gear') }),
  };
}

function sumLine(usual: BattleWording, { row, actor, target, terms, result, isTest, apart }: Sum): string {
  const wording = apart ? usual.withPlainRoll() : usual;
  const values = {
    name: wording.name(actor),
    row: wording.say(`row.${row}`),
    working: wording.trace(terms, target),
    result,
  };
  return wording.say(!isTest ? 'dice.sum' : result ? 'dice.holds' : 'dice.fails', values);
}

const about = (book: Rulebook, wording: BattleWording, maneuver: string = ''): ReturnType<BattleWording['flavorOf']> =>
  wording.flavorOf(book.maneuvers.get(maneuver));

function describeBlow(book: Rulebook, wording: BattleWording, event: BlowEvent): Beat {
  const { actor, target, verdict, hit, damage, harm, affinity, health, maximum } = event;
  const harmless = !book.maneuvers.get(event.maneuver)?.damage;
  const name = !hit ? 'miss' : damage || harmless ? 'hit' : 'absorbed';
  const { tags: kinds, values } = about(book, wording, event.maneuver);
  const facts = {
    name: wording.name(actor),
    target: wording.object(target),
    maneuver: values.attack,
    amount: damage,
    harm,
  };
  // With no damage to double, a critical is no news.
  const isNoted = /^(fumble|saved)$/.test(verdict) || (verdict === 'critical' && !harmless);
  const notes = [isNoted && verdict, affinity].flatMap((note) =>
    note ? startSentence(wording.say(`summary.${note}`)) : [],
  );
  const tagged = { ...kinds, critical: event.critical ? ['critical'] : [], ...woundTags(damage, health, maximum) };
  return {
    moments: [
      { name, ...(hit && harmless && { line: 'lands' }), actor, target, tags: tagged, values: { ...values, damage } },
    ],
    summary: [
      wording.say(`summary.${verdict === 'tie' ? 'tie' : hit && harmless ? 'lands' : name}`, facts),
      ...notes,
    ].join(' '),
    dice: [verdict === 'saved' && !harmless && 'saved', affinity].flatMap((note) =>
      note ? wording.say(`dice.${note}`, facts) : [],
    ),
  };
}

/** A reaction that comes before the wound is told after what it answers. */
const threatLine = (wording: BattleWording, { actor, target, maneuver, harm }: Threat): string =>
  wording.say('summary.threat', {
    name: wording.name(actor),
    maneuver: wording.maneuver(maneuver),
    target: wording.object(target),
    amount: harm,
  });

const isRevival = (book: Rulebook, { pool, change, value }: BattleEvent & { type: 'pool' }): boolean =>
  pool === book.stats[HEALTH].id && change > 0 && value === change;

function describePool(book: Rulebook, wording: BattleWording, event: BattleEvent & { type: 'pool' }): Beat {
  const { target, change, value, maximum, cause } = event;
  const isHealth = event.pool === book.stats[HEALTH].id;
  const facts = { name: wording.name(target), change: signed(change), stat: wording.stat(event.pool) };
  const healed = (actor: number, known: ReturnType<typeof about>): Moment[] =>
    isHealth && change > 0
      ? [
          {
            name: isRevival(book, event) ? 'revives' : 'recover',
            actor,
            target,
            tags: known.tags,
            values: { ...known.values, healed: change },
          },
        ]
      : [];
  if ('story' in cause) return { moments: [], summary: wording.say('summary.story', facts) };
  if ('status' in cause) {
    const known = { tags: { status: [cause.status] }, values: { status: wording.status(cause.status) } };
    const suffers = {
      name: 'suffers',
      actor: target,
      target,
      tags: { ...known.tags, ...woundTags(-change, value, maximum) },
      values: { ...known.values, damage: -change },
    };
    return {
      moments: change < 0 ? [suffers] : healed(target, known),
      summary: change ? wording.say('summary.status', { ...facts, ...known.values }) : undefined,
    };
  }
  const { actor, how } = cause;
  const known = about(book, wording, cause.maneuver);
  const maneuver = known.values.attack;
  // A button shows its cost, and so does the meter.
  if (how === 'cost' && !isHealth) return { moments: [], dice: [wording.say('summary.cost', { ...facts, maneuver })] };
  if (how)
    return {
      moments: [],
      summary: wording.say(`summary.${how}`, { ...facts, maneuver, target: wording.object(actor) }),
    };
  const summary = wording.say(actor === target ? 'summary.self' : 'summary.helps', {
    ...facts,
    maneuver,
    name: wording.name(actor),
    target: wording.object(target),
  });
  return { moments: healed(actor, known), summary };
}

/** "the rat", "rat 1 and rat 2", "rat 1 and 3 others". */
function foesIn(wording: BattleWording, [first, ...others]: Seat[]): string {
  const last = others.length > 1 ? wording.say('others', { count: others.length }) : wording.object(others[0]);
  return others.length ? wording.say('and.last', { first: wording.object(first), last }) : wording.object(first);
}

function describeEvent(book: Rulebook, wording: BattleWording, event: BattleEvent): Beat {
  switch (event.type) {
    case 'note':
      return {
        moments: [],
        summary: wording.summary(event.key, event.actor, { target: wording.object(event.target), ...event.values }),
      };
    case 'turn':
      return { moments: [], opensEntry: true };
    case 'sum':
      return { moments: [], dice: [sumLine(wording, event.sum)] };
    case 'blow':
      return describeBlow(book, wording, event);
    case 'pool':
      return {
        ...describePool(book, wording, event),
        footing: isRevival(book, event) ? { seat: event.target, isStanding: true } : undefined,
      };
    case 'opening':
      return {
        moments: [
          { name: 'opening', actor: event.actor, target: event.target, values: { foes: foesIn(wording, event.foes) } },
        ],
      };
    case 'use': {
      const maneuver = book.maneuvers.get(event.maneuver);
      const threat = event.forestalls && threatLine(wording, event.forestalls);
      // Its blows, its healing or its roll tell the rest.
      if (!maneuver || maneuver.hostile || maneuver.changesWound || maneuver.onlyHeals)
        return { moments: [], summary: threat };
      const moment = {
        name: 'uses',
        actor: event.actor,
        target: event.target < 0 ? event.actor : event.target,
        ...about(book, wording, maneuver.id),
      };
      const isTold = maneuver.effects.some(isPurpose) || maneuver.show;
      const hasOwnLine = maneuver.effects.some(({ logsManeuver }) => logsManeuver);
      const line = hasOwnLine
        ? undefined
        : wording.summary('use', event.actor, { maneuver: wording.maneuver(maneuver.id) });
      return { moments: isTold ? [] : [moment], summary: threat && line ? [threat, line] : (threat ?? line) };
    }
    case 'clash': {
      const [first, second] = event.totals;
      return {
        moments: [],
        summary: wording.summary('clash', event.actor, { first, second, target: wording.object(event.target) }),
      };
    }
    case 'reworked': {
      const { actor, worked, from, to } = event;
      const key = from === to ? 'unchanged' : worked ? 'worked' : 'failed';
      return {
        moments: [],
        summary: wording.summary(key, actor, { maneuver: wording.maneuver(event.maneuver), from, to }),
      };
    }
    case 'falls': {
      const moment = {
        name: 'knockout',
        actor: event.actor,
        target: event.target,
        ...about(book, wording, event.maneuver),
      };
      // A writer's knockout tells of a blow, so a fall by poison or by the story has none.
      return {
        moments: event.actor === event.target ? [] : [moment],
        summary: wording.summary('falls', event.target),
        footing: { seat: event.target, isStanding: false },
      };
    }
    case 'immune':
      return {
        moments: [],
        summary: wording.summary('unmoved', event.target, { status: wording.status(event.status) }),
      };
    case 'gains':
    case 'loses':
    case 'skips': {
      const { type: name, target, status } = event;
      const values = { status: wording.status(status) };
      const turns = name === 'gains' ? (book.statuses.get(status)?.turns ?? 0) : 0;
      const isGear = book.statuses.get(status)?.gear;
      return {
        moments: isGear ? [] : [{ name, actor: target, target, tags: { status: [status] }, values }],
        summary: wording.summary(turns ? 'gains-for' : name, target, { ...values, count: turns }),
      };
    }
    case 'windup': {
      const { actor, target, turns } = event;
      const known = about(book, wording, event.maneuver);
      const isNew = turns === book.maneuvers.get(event.maneuver)?.windup;
      const moment = { name: 'windup', actor, ...(target >= 0 && { target }), ...known };
      return {
        moments: isNew ? [moment] : [],
        summary: wording.summary('windup', actor, { maneuver: known.values.attack, count: turns }),
      };
    }
    case 'foiled':
      return {
        moments: [],
        summary: wording.summary('foiled', event.actor, { maneuver: wording.maneuver(event.maneuver) }),
      };
    case 'covers':
    case 'steps-in':
    case 'changes-side':
      return {
        moments: [],
        summary: wording.summary(event.type, event.actor, { target: wording.object(event.target) }),
      };
    case 'wait':
    case 'flees':
    case 'caught':
      return {
        moments: [{ name: event.type === 'wait' ? 'hold' : event.type, actor: event.actor, target: event.target }],
        summary: wording.summary(event.type, event.actor),
      };
    default:
      return { moments: [] };
  }
}

export function describe(config: Config, event: BattleEvent, telling: Telling): Beat {
  const book = rulebookOf(config);
  const wording = new BattleWording(config, telling);
  for (const effect of EFFECTS) {
    const beat = effect.describe?.(event, wording, book);
    if (beat) return beat;
  }
  return describeEvent(book, wording, event);
}
