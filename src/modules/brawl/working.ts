/** The arithmetic of an attack, as two totals of which the attacker's must be at least the other. */
import { signed, type Roll } from '../../kernel/notation';
import { addedTerms, withMinus } from '../../kernel/ruleset-words';
import type { Telling } from '../../kernel/screen';
import { defenseOf, nameOf } from './maneuvers';
import { READINGS, SCORE_TO_HIT } from './to-hit';
import type { Attack, AttackEvent, Config } from './types';

const total = (faces: number[]): number => faces.reduce((sum, face) => sum + face, 0);
const shown = (faces: number[]): string => `[${faces.join(' ')}]`;

/** "[4 2] +1", or for a roll with no dice just its number. */
export function shownRoll({ flat }: Roll, faces: number[]): string {
  if (!faces.length) return withMinus(flat);
  return flat ? `${shown(faces)} ${signed(flat)}` : shown(faces);
}

export const rolledTotal = ({ flat }: Roll, faces: number[]): number => total(faces) + flat;

function toHitLines(config: Config, event: AttackEvent, { say, names }: Telling): string[] {
  const { attacker, attackFaces, defenseFaces, attackBonus, defenseBonus, offBalance } = event;
  const [skill, theirSkill] = [attacker, 1 - attacker].map((seat) => config.fighters[seat].skill);
  const reading = READINGS[config.toHit];
  const base = SCORE_TO_HIT - reading.score(0, 0, 0);
  const attack = (config.maneuvers[event.attack] as Attack).bonus;
  const defense = defenseOf(config, event.defense).bonus;
  const cornered = say('brawl.cornered');

  const attackTerms = addedTerms([
    { name: nameOf(config, event.attack, say), value: attack },
    { name: say(offBalance > 0 ? 'brawl.term.off-balance' : 'brawl.term.poised'), value: -offBalance },
    { name: cornered, value: attackBonus - attack + offBalance },
  ]);
  const guardDice = defenseFaces.length ? say('brawl.dice.rolled', { dice: shown(defenseFaces) }) : '';
  const guardTerms = addedTerms([
    { name: nameOf(config, event.defense, say), value: defense },
    { name: cornered, value: defenseBonus - defense },
  ]);
  const guard = total(defenseFaces) + defenseBonus;
  // In one reading, the defender's roll counts for the attacker.
  const helps = reading.score(0, 0, 1) > reading.score(0, 0, 0);
  const ours = skill + total(attackFaces) + attackBonus + (helps ? guard : 0);
  const theirs = theirSkill + base + (helps ? 0 : guard);
  return [
    say('brawl.dice.attack', {
      name: names[attacker],
      skill,
      dice: shown(attackFaces),
      bonus: attackTerms + (helps ? guardDice + guardTerms : ''),
      total: withMinus(ours),
    }),
    say('brawl.dice.defense', {
      name: names[1 - attacker],
      skill: theirSkill,
      roll: helps ? '' : guardDice,
      dice: helps || !guardDice ? 0 : shown(defenseFaces),
      bonus: (helps ? '' : guardTerms) + addedTerms([{ name: say('brawl.term.base'), value: base }]),
      total: withMinus(theirs),
    }),
    say('brawl.dice.score', {
      attack: withMinus(ours),
      defense: withMinus(theirs),
      result: say(!event.hit ? 'brawl.dice.miss' : ours === theirs ? 'brawl.dice.tie' : 'brawl.dice.hit'),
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
  const soak = addedTerms([{ name: nameOf(config, event.defense, say), value: defenseOf(config, event.defense).soak }]);
  return say(event.damageFaces.length ? 'brawl.dice.damage' : 'brawl.dice.damage.fixed', {
    dice: shownRoll(damage, event.damageFaces),
    rolled: withMinus(rolledTotal(damage, event.damageFaces)),
    toughness: toughness + soak,
    damage: event.damage,
  });
}

export function workingOf(config: Config, event: AttackEvent, telling: Telling): string[] {
  return [...toHitLines(config, event, telling), ...(event.hit ? [damageLine(config, event, telling)] : [])];
}
