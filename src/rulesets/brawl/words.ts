import type { Words } from '../../core/words';
import { wordsOf } from '../own-words';

export const ID = 'brawl';

const LABELS: Words = {
  punch: 'Punch',
  kick: 'Kick',
  knife: 'Knife',
  block: 'Block',
  dodge: 'Dodge',
  retreat: 'Retreat',
  hold: 'Stand firm',
  health: 'Health',
  skill: 'Skill',
  toughness: 'Toughness',
  cornered: 'Cornered',
  'off-balance': 'Off balance {amount}',
  poised: 'Poised {amount}',
  turn: 'Turn {turn}',
  attack: 'Your attack',
  defend: 'Defend yourself',
  next: 'Next to attack: {name}',
  coin: 'The coin says who attacks first: {name}',
  first: 'First to attack: {name}',
  'room.middle': 'The middle of the room',
  'room.near': '{name}: {count} steps from the wall',
  'room.near.one': '{name}: one step from the wall',
  'room.wall': '{name}: back to the wall',
  'to-hit': '{percent}% to hit',
  'to-evade': '{percent}% to evade',
  damage: '{roll} damage',
  heals: 'Heals {roll}',
  push: 'pushes {count} back',
  soak: '{amount} Toughness',
  step: '{count} steps back',
  'step.one': 'Step back',
  penalty: '{amount} next attack',
  left: '{count} left',
  'no-cost': 'Holds your ground',
  'why.cornered': 'Your back is to the wall',
  'why.spent': 'None left',
  'why.unhurt': 'Health is full',
  'why.hold': 'Nothing else to do',
  'summary.hit': '{name}: {attack} against {defense}. {damage} damage.',
  'summary.absorbed': '{name}: {attack} against {defense}. A hit, but no damage.',
  'summary.miss': '{name}: {attack} against {defense}. A miss.',
  'summary.item': '{name}: {item}. +{healed} Health.',
  'dice.attack': '{name}: Skill {skill} + {dice} {bonus} = {total}',
  'dice.defense': '{name}: Skill {skill}, guard {dice} {bonus} = {total}',
  'dice.score': '{sum} = {score}; {needed} or more hits',
  'dice.damage': 'Damage: {dice} = {rolled}, less Toughness {toughness}, leaves {damage}',
};

const LINES: Words = {
  hit: '?Actor <<agree "hit">> ?target.',
  miss: '?Actor <<agree "miss">> ?target.',
  absorbed: '?Actor <<agree "connect">>, but ?target <<agree "shrug" target>> it off.',
  cornered: '?Actor <<agree "run">> out of room.',
  knockout: '?Target <<agree "go" target>> down.',
  recover: '?Actor <<agree "recover">> a little.',
  hold: '?Actor <<agree "have">> no attack to make.',
};

/** Every moment has a built-in line. */
export const MOMENTS = Object.keys(LINES);

export const words = wordsOf(ID, LABELS, LINES);
