import { woundTags, type Beat, type Moment } from '../../kernel/beat';
import type { FightSetup } from '../../kernel/fighter';
import type { Telling } from '../../kernel/screen';
import { allManeuvers, nameOf } from './maneuvers';
import type { AttackEvent, Config, Event, Item } from './types';
import { MOMENTS } from './words';
import { rolledTotal, shownRoll, workingOf } from './working';

export function tags(given: FightSetup['maneuvers']): Record<string, readonly string[]> {
  const all = allManeuvers(given);
  const ids = (kind: string): string[] => Object.keys(all).filter((id) => all[id].kind === kind);
  return {
    moment: MOMENTS,
    attack: ids('attack'),
    defense: ids('defense'),
    item: ids('item'),
  };
}

function describeAttack(config: Config, event: AttackEvent, telling: Telling): Beat {
  const { attacker, damage, health } = event;
  const { say, names } = telling;
  const defender = 1 - attacker;
  const name = !event.hit ? 'miss' : damage ? 'hit' : 'absorbed';
  const values = { damage, attack: nameOf(config, event.attack, say), defense: nameOf(config, event.defense, say) };
  const blow = {
    actor: attacker,
    target: defender,
    tags: {
      attack: [event.attack],
      defense: [event.defense],
      ...woundTags(damage, health, config.fighters[defender].health),
    },
    values,
  };
  const moments: Moment[] = [{ name, ...blow }];
  if (!health) moments.push({ name: 'knockout', ...blow });
  else if (event.cornered) moments.push({ name: 'cornered', actor: defender, target: attacker });
  return {
    moments,
    summary: say(`brawl.summary.${name}`, { name: names[attacker], ...values }),
    dice: workingOf(config, event, telling),
  };
}

export function describe(config: Config, event: Event, telling: Telling): Beat {
  if (event.type === 'spend') return { moments: [] };
  if (event.type === 'attack') return describeAttack(config, event, telling);
  const { say, names } = telling;
  const name = names[event.attacker];
  const pair = { actor: event.attacker, target: 1 - event.attacker };
  if (event.type === 'hold')
    return { moments: [{ name: 'hold', ...pair }], summary: say('brawl.summary.hold', { name }) };
  if (event.type === 'first') {
    return {
      moments: [{ name: 'opening', ...pair }],
      summary: say(event.coin ? 'brawl.coin' : 'brawl.first', { name }),
    };
  }
  const values = { item: nameOf(config, event.item, say), healed: event.healed };
  const { heal } = config.maneuvers[event.item] as Item;
  return {
    moments: [{ name: 'recover', ...pair, tags: { item: [event.item] }, values }],
    summary: say('brawl.summary.item', { name, ...values }),
    dice: event.faces.length
      ? [say('brawl.dice.heal', { dice: shownRoll(heal, event.faces), total: rolledTotal(heal, event.faces) })]
      : [],
  };
}
