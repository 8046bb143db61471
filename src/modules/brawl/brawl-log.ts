import { duelFact, meetingFact } from '../../flavor/duel-facts';
import { formOfNoun, isSentence, nounOf } from '../../flavor/sentence';
import { woundTags, type Beat, type Moment } from '../../kernel/beat';
import { addedTerms, compact, withMinus } from '../../kernel/duel-presentation';
import type { FightSetup } from '../../kernel/fighter';
import { signed, type Roll } from '../../kernel/notation';
import type { Telling } from '../../kernel/screen';
import { SCORE_TO_HIT, TO_HIT_RULES } from './attack-rolls';
import type { Attack, AttackEvent, Config, Event, Item } from './brawl-types';
import { allManeuvers, defenseOf, HOLD, nameOf } from './maneuvers';

const total = (faces: number[]): number => faces.reduce((sum, face) => sum + face, 0);
const shown = (faces: number[]): string => `[${faces.join(' ')}]`;

/** "[4 2] +1", or for a roll with no dice just its number. */
function shownRoll({ flat }: Roll, faces: number[]): string {
  if (!faces.length) return withMinus(flat);
  return flat ? `${shown(faces)} ${signed(flat)}` : shown(faces);
}

const rolledTotal = ({ flat }: Roll, faces: number[]): number => total(faces) + flat;

/** The roll to hit, as two totals of which the attacker's must be at least the other. */
function toHitLines(config: Config, event: AttackEvent, { say, names }: Telling): string[] {
  const { attacker, attackFaces, defenseFaces, attackBonus, defenseBonus, offBalance } = event;
  const [skill, theirSkill] = [attacker, 1 - attacker].map((seat) => config.fighters[seat].skill);
  const rule = TO_HIT_RULES[config.toHit];
  const base = SCORE_TO_HIT - rule.score(0, 0, 0);
  const attack = (config.maneuvers[event.attack] as Attack).bonus;
  const defense = defenseOf(config, event.defense).bonus;
  const cornered = say('cornered');

  const attackTerms = addedTerms(
    [nameOf(config, event.attack, say), attack],
    [say(offBalance > 0 ? 'term.off-balance' : 'term.poised'), -offBalance],
    [cornered, attackBonus - attack + offBalance],
  );
  const guardDice = defenseFaces.length ? say('dice.rolled', { dice: shown(defenseFaces) }) : '';
  const guardTerms = addedTerms([nameOf(config, event.defense, say), defense], [cornered, defenseBonus - defense]);
  const guard = total(defenseFaces) + defenseBonus;
  // Under `literal`, the defender's roll counts for the attacker.
  const helps = rule.score(0, 0, 1) > rule.score(0, 0, 0);
  const ours = skill + total(attackFaces) + attackBonus + (helps ? guard : 0);
  const theirs = theirSkill + base + (helps ? 0 : guard);
  return [
    say('dice.attack', {
      name: names[attacker],
      skill,
      dice: shown(attackFaces),
      bonus: attackTerms + (helps ? guardDice + guardTerms : ''),
      total: withMinus(ours),
    }),
    say('dice.defense', {
      name: names[1 - attacker],
      skill: theirSkill,
      roll: helps ? '' : guardDice,
      dice: helps || !guardDice ? 0 : shown(defenseFaces),
      bonus: (helps ? '' : guardTerms) + addedTerms([say('term.base'), base]),
      total: withMinus(theirs),
    }),
    say('dice.score', {
      attack: withMinus(ours),
      defense: withMinus(theirs),
      result: say(!event.hit ? 'dice.miss' : ours === theirs ? 'dice.tie' : 'dice.hit'),
      // For a story whose own wording gives the margin.
      sum: `${withMinus(ours)} − ${withMinus(theirs)}`,
      score: withMinus(ours - theirs),
      needed: 0,
    }),
  ];
}

function damageLine(config: Config, event: AttackEvent, { say }: Telling): string {
  const { damage } = config.maneuvers[event.attack] as Attack;
  const { toughness } = config.fighters[1 - event.attacker];
  const soak = addedTerms([nameOf(config, event.defense, say), defenseOf(config, event.defense).soak]);
  return say(event.damageFaces.length ? 'dice.damage' : 'dice.damage.fixed', {
    dice: shownRoll(damage, event.damageFaces),
    rolled: withMinus(rolledTotal(damage, event.damageFaces)),
    toughness: toughness + soak,
    damage: event.damage,
  });
}

export function tags(given: FightSetup['maneuvers']): Record<string, readonly string[]> {
  const all = allManeuvers(given);
  const ids = (kind: string): string[] => Object.keys(all).filter((id) => all[id].kind === kind);
  return { attack: ids('attack'), defense: ids('defense'), item: ids('item') };
}

function describeAttack(config: Config, event: AttackEvent, telling: Telling): Beat {
  const { attacker, damage, health } = event;
  const { say } = telling;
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
  const noun = (id: string): string => {
    const label = nameOf(config, id, say);
    return nounOf(label, label.toLowerCase() !== id.split('-').join(' '));
  };
  const nouns = { blow: noun(event.attack), guard: event.defense === HOLD ? say('guard') : noun(event.defense) };
  return {
    moments,
    summary: [meetingFact(telling, moments[0], { ...nouns, form: formOfNoun(telling, nouns.blow) })],
    dice: compact(...toHitLines(config, event, telling), event.hit && damageLine(config, event, telling)),
  };
}

export function describe(config: Config, event: Event, telling: Telling): Beat {
  if (event.type === 'spend') return { moments: [] };
  if (event.type === 'attack') return describeAttack(config, event, telling);
  const { say } = telling;
  const pair = { actor: event.attacker, target: 1 - event.attacker };
  if (event.type === 'hold') {
    const moment = { name: 'hold', ...pair };
    return { moments: [moment], summary: [duelFact(telling, 'summary.hold', pair, moment)] };
  }
  if (event.type === 'first')
    return {
      moments: [{ name: 'opening', ...pair }],
      summary: [duelFact(telling, event.coin ? 'coin' : 'first', pair)],
    };
  const { healed } = event;
  const values = { item: nameOf(config, event.item, say), healed };
  const { heal } = config.maneuvers[event.item] as Item;
  const moment = { name: 'recover', ...pair, tags: { item: [event.item] }, values };
  const key = healed || !isSentence(say('summary.item')) ? 'summary.item' : 'summary.item.idle';
  return {
    moments: [moment],
    summary: [duelFact(telling, key, moment, moment, healed ? say('figure.item', values) : '', healed)],
    dice: event.faces.length
      ? [say('dice.heal', { dice: shownRoll(heal, event.faces), total: rolledTotal(heal, event.faces) })]
      : [],
  };
}
