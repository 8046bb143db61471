import { woundTags, type Beat, type Moment } from '../../core/beat';
import type { FightSetup } from '../../core/fighter';
import { signed, type Roll } from '../../core/notation';
import type { Telling } from '../../core/ruleset';
import { allManeuvers, defenseOf, nameOf } from './maneuvers';
import { READINGS, SCORE_TO_HIT } from './to-hit';
import type { Attack, AttackEvent, Config, Event, Item } from './types';
import { MOMENTS } from './words';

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

const total = (faces: number[]): number => faces.reduce((sum, face) => sum + face, 0);
const shown = (faces: number[]): string => `[${faces.join(' ')}]`;
const shownRoll = ({ flat }: Roll, faces: number[]): string =>
  flat ? `${shown(faces)} ${signed(flat)}` : shown(faces);

function arithmetic(config: Config, event: AttackEvent, { say, names }: Telling): string[] {
  const { attacker, attackFaces, defenseFaces, damageFaces, attackBonus, defenseBonus } = event;
  const { skill } = config.fighters[attacker];
  const defender = config.fighters[1 - attacker];
  const { damage } = config.maneuvers[event.attack] as Attack;
  const terms: Record<string, number> = {
    A: skill + total(attackFaces) + attackBonus,
    S: defender.skill,
    G: total(defenseFaces) + defenseBonus,
  };
  const lines = [
    say('brawl.dice.attack', {
      name: names[attacker],
      skill,
      dice: shown(attackFaces),
      bonus: signed(attackBonus),
      total: terms.A,
    }),
    say('brawl.dice.defense', {
      name: names[1 - attacker],
      skill: terms.S,
      dice: defenseFaces.length ? shown(defenseFaces) : 0,
      bonus: signed(defenseBonus),
      total: terms.G,
    }),
    say('brawl.dice.score', {
      sum: READINGS[config.toHit].formula.replace(/[ASG]/g, (term) => String(terms[term])),
      score: event.score,
      needed: SCORE_TO_HIT,
    }),
  ];
  if (!event.hit) return lines;
  const { soak } = defenseOf(config, event.defense);
  return lines.concat(
    say('brawl.dice.damage', {
      dice: shownRoll(damage, damageFaces),
      rolled: total(damageFaces) + damage.flat,
      toughness: soak ? `(${defender.toughness} ${signed(soak)})` : defender.toughness,
      damage: event.damage,
    }),
  );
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
    dice: arithmetic(config, event, telling),
  };
}

export function describe(config: Config, event: Event, telling: Telling): Beat {
  if (event.type === 'spend') return { moments: [] };
  if (event.type === 'attack') return describeAttack(config, event, telling);
  const { say, names } = telling;
  const name = names[event.attacker];
  const pair = { actor: event.attacker, target: 1 - event.attacker };
  if (event.type === 'hold') return { moments: [{ name: 'hold', ...pair }] };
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
    dice: [`${shownRoll(heal, event.faces)} = ${total(event.faces) + heal.flat}`],
  };
}
