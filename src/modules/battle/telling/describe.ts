import { woundTags, type Beat, type Moment } from '../../../kernel/beat';
import type { Defined, FightSetup, Seat } from '../../../kernel/fighter';
import { own } from '../../../kernel/json';
import { signed } from '../../../kernel/notation';
import type { Telling } from '../../../kernel/screen';
import { startSentence } from '../../../kernel/words';
import { isPlainAttack, rulebookOf } from '../definitions/compile-rulebook';
import type { BlowEvent, Event, Sum, Threat } from '../events';
import { STOCK_MANEUVERS, STOCK_STATUSES } from '../stock/definitions';
import type { Config } from '../types';
import { Voice } from './voice';
import { MOMENTS } from './words';

const TESTS = ['hit', 'critical', 'fumble', 'save', 'chance', 'skip', 'flee', 'test'];
const SILENT: Beat = { moments: [] };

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

export function sumLine(usual: Voice, { row, actor, target, terms, result, apart }: Sum): string {
  const voice = apart ? usual.withPlainRoll() : usual;
  const values = {
    name: voice.name(actor),
    row: voice.say(`row.${row}`),
    working: voice.working(terms, target),
    result,
  };
  return voice.say(!TESTS.includes(row) ? 'dice.sum' : result ? 'dice.holds' : 'dice.fails', values);
}

/** What flavor knows of a maneuver. */
function about(config: Config, voice: Voice, id: string | undefined): Required<Pick<Moment, 'tags' | 'values'>> {
  const maneuver = id === undefined ? undefined : rulebookOf(config).maneuvers.get(id);
  if (!maneuver) return { tags: {}, values: {} };
  const name = voice.maneuver(maneuver.id);
  return {
    tags: { attack: [isPlainAttack(maneuver.id) ? 'attack' : maneuver.id], type: maneuver.type ? [maneuver.type] : [] },
    values: { attack: name, item: name },
  };
}

function describeBlow(config: Config, voice: Voice, event: BlowEvent): Beat {
  const { actor, target, verdict, hit, damage, harm, affinity, health, maximum } = event;
  const harmless = !rulebookOf(config).maneuvers.get(event.maneuver)?.damage;
  const name = !hit ? 'miss' : damage || harmless ? 'hit' : 'absorbed';
  const { tags: kinds, values } = about(config, voice, event.maneuver);
  const facts = {
    name: voice.name(actor),
    target: voice.object(target),
    maneuver: values.attack,
    amount: damage,
    harm,
  };
  // With no damage to double, a critical is no news.
  const isNoted = /^(fumble|saved)$/.test(verdict) || (verdict === 'critical' && !harmless);
  const notes = [isNoted && verdict, affinity].flatMap((note) =>
    note ? startSentence(voice.say(`summary.${note}`)) : [],
  );
  const tagged = { ...kinds, critical: event.critical ? ['critical'] : [], ...woundTags(damage, health, maximum) };
  return {
    moments: [
      { name, ...(hit && harmless && { line: 'lands' }), actor, target, tags: tagged, values: { ...values, damage } },
    ],
    summary: [
      voice.say(`summary.${verdict === 'tie' ? 'tie' : hit && harmless ? 'lands' : name}`, facts),
      ...notes,
    ].join(' '),
    dice: [verdict === 'saved' && !harmless && 'saved', affinity].flatMap((note) =>
      note ? voice.say(`dice.${note}`, facts) : [],
    ),
  };
}

/** A reaction that comes before the wound is told after what it answers. */
const threatLine = (voice: Voice, { actor, target, maneuver, harm }: Threat): string =>
  voice.say('summary.threat', {
    name: voice.name(actor),
    maneuver: voice.maneuver(maneuver),
    target: voice.object(target),
    amount: harm,
  });

const isRevival = (config: Config, { pool, change, value }: Event & { type: 'pool' }): boolean =>
  pool === config.stats[0].id && change > 0 && value === change;

function describePool(config: Config, voice: Voice, event: Event & { type: 'pool' }): Beat {
  const { target, change, value, maximum, cause } = event;
  const isHealth = event.pool === config.stats[0].id;
  const facts = { name: voice.name(target), change: signed(change), stat: voice.stat(event.pool) };
  const healed = (actor: number, known: ReturnType<typeof about>): Moment[] =>
    isHealth && change > 0
      ? [
          {
            name: isRevival(config, event) ? 'revives' : 'recover',
            actor,
            target,
            tags: known.tags,
            values: { ...known.values, healed: change },
          },
        ]
      : [];
  if ('story' in cause) return { moments: [], summary: voice.say('summary.story', facts) };
  if ('status' in cause) {
    const known = { tags: { status: [cause.status] }, values: { status: voice.status(cause.status) } };
    const suffers = {
      name: 'suffers',
      actor: target,
      target,
      tags: { ...known.tags, ...woundTags(-change, value, maximum) },
      values: { ...known.values, damage: -change },
    };
    return {
      moments: change < 0 ? [suffers] : healed(target, known),
      summary: change ? voice.say('summary.status', { ...facts, ...known.values }) : undefined,
    };
  }
  const { actor, how } = cause;
  const known = about(config, voice, cause.maneuver);
  const maneuver = known.values.attack;
  // A button shows its cost, and so does the meter.
  if (how === 'cost' && !isHealth) return { moments: [], dice: [voice.say('summary.cost', { ...facts, maneuver })] };
  if (how && how !== 'drain')
    return { moments: [], summary: voice.say(`summary.${how}`, { ...facts, maneuver, target: voice.object(actor) }) };
  const summary = voice.say(actor === target ? 'summary.self' : 'summary.helps', {
    ...facts,
    maneuver,
    name: voice.name(actor),
    target: voice.object(target),
  });
  return { moments: how ? [] : healed(actor, known), summary: change || !isHealth || !how ? summary : undefined };
}

/** "the rat", "rat 1 and rat 2", "rat 1 and 3 others". */
function foesIn(voice: Voice, [first, ...others]: Seat[]): string {
  const last = others.length > 1 ? voice.say('others', { count: others.length }) : voice.object(others[0]);
  return others.length ? voice.say('and.last', { first: voice.object(first), last }) : voice.object(first);
}

function beatOf(config: Config, event: Event, telling: Telling): Beat {
  const voice = new Voice(config, telling);
  const told = (key: string, seat: number, values: Record<string, string | number> = {}): string =>
    voice.say(`summary.${key}`, { name: voice.name(seat), ...values });
  switch (event.type) {
    case 'write':
    case 'spend':
    case 'drop':
      return SILENT;
    case 'turn':
      return { moments: [], opensEntry: true };
    case 'sum':
      return { moments: [], dice: [sumLine(voice, event.sum)] };
    case 'blow':
      return describeBlow(config, voice, event);
    case 'pool':
      return describePool(config, voice, event);
    case 'opening':
      return {
        moments: [
          { name: 'opening', actor: event.actor, target: event.target, values: { foes: foesIn(voice, event.foes) } },
        ],
      };
    case 'use': {
      const maneuver = rulebookOf(config).maneuvers.get(event.maneuver);
      const threat = event.forestalls && threatLine(voice, event.forestalls);
      // Its blows, its healing or its roll tell the rest.
      if (!maneuver || maneuver.hostile || maneuver.reworks || maneuver.onlyHeals)
        return { moments: [], summary: threat };
      const moment = {
        name: 'uses',
        actor: event.actor,
        target: event.target < 0 ? event.actor : event.target,
        ...about(config, voice, maneuver.id),
      };
      const isTold = maneuver.hasEffects || maneuver.summons.length || maneuver.show;
      const hasOwnLine = maneuver.heal || maneuver.restores.length || maneuver.summons.length;
      const line = hasOwnLine ? undefined : told('use', event.actor, { maneuver: voice.maneuver(maneuver.id) });
      return { moments: isTold ? [] : [moment], summary: threat && line ? [threat, line] : (threat ?? line) };
    }
    case 'clash': {
      const [first, second] = event.totals;
      return {
        moments: [],
        summary: told('clash', event.actor, { first, second, target: voice.object(event.target) }),
      };
    }
    case 'reworked': {
      const { actor, worked, from, to } = event;
      const key = from === to ? 'unchanged' : worked ? 'worked' : 'failed';
      return { moments: [], summary: told(key, actor, { maneuver: voice.maneuver(event.maneuver), from, to }) };
    }
    case 'falls': {
      const moment = {
        name: 'knockout',
        actor: event.actor,
        target: event.target,
        ...about(config, voice, event.maneuver),
      };
      // A writer's knockout tells of a blow, so a fall by poison or by the story has none.
      return { moments: event.actor === event.target ? [] : [moment], summary: told('falls', event.target) };
    }
    case 'immune':
      return { moments: [], summary: told('unmoved', event.target, { status: voice.status(event.status) }) };
    case 'gains':
    case 'loses':
    case 'skips': {
      const { type: name, target, status } = event;
      const values = { status: voice.status(status) };
      const turns = name === 'gains' ? (rulebookOf(config).statuses.get(status)?.turns ?? 0) : 0;
      const isGear = own(config.statuses, status)?.gear;
      return {
        moments: isGear ? [] : [{ name, actor: target, target, tags: { status: [status] }, values }],
        summary: told(turns ? 'gains-for' : name, target, { ...values, count: turns }),
      };
    }
    case 'windup': {
      const { actor, target, turns } = event;
      const known = about(config, voice, event.maneuver);
      const isNew = turns === rulebookOf(config).maneuvers.get(event.maneuver)?.windup;
      const moment = { name: 'windup', actor, ...(target >= 0 && { target }), ...known };
      return {
        moments: isNew ? [moment] : [],
        summary: told('windup', actor, { maneuver: known.values.attack, count: turns }),
      };
    }
    case 'foiled':
      return { moments: [], summary: told('foiled', event.actor, { maneuver: voice.maneuver(event.maneuver) }) };
    case 'summons': {
      const moment = {
        name: 'summons',
        actor: event.actor,
        target: event.target,
        ...about(config, voice, event.maneuver),
      };
      const brought = { maneuver: moment.values.attack, target: voice.object(event.target) };
      return {
        moments: [moment],
        summary: event.maneuver ? told('summons-by', event.actor, brought) : told('summons', event.target),
      };
    }
    case 'covers':
    case 'steps-in':
    case 'changes-side':
      return { moments: [], summary: told(event.type, event.actor, { target: voice.object(event.target) }) };
    case 'wait':
    case 'flees':
    case 'caught':
    case 'leaves':
      return {
        moments: [{ name: event.type === 'wait' ? 'hold' : event.type, actor: event.actor, target: event.target }],
        summary: told(event.type, event.actor),
      };
  }
}

function footingOf(config: Config, event: Event): Beat['footing'] {
  if (event.type === 'falls') return { seat: event.target, isStanding: false };
  if (event.type === 'leaves') return { seat: event.actor, isStanding: false };
  const revives = event.type === 'pool' && isRevival(config, event);
  return revives || event.type === 'summons' ? { seat: event.target, isStanding: true } : undefined;
}

export const describe = (config: Config, event: Event, telling: Telling): Beat => ({
  ...beatOf(config, event, telling),
  footing: footingOf(config, event),
});
