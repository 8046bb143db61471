import type { Telling } from '../../kernel/screen';
import { inSentence, type Say, type Words } from '../../kernel/words';
import type { DuelistSheet, PowerId, StancePick } from './stance-types';

/** Each may name any number of the fight, as `{surge-die}` does. */
export const labels: Words = {
  'all-out': 'All-Out',
  'all-out.hint': 'Beats Careful',
  'all-out.rule': 'All-Out beats Careful: {all-out-damage} damage.',
  careful: 'Careful',
  'careful.hint': 'Beats Defend',
  'careful.rule': 'Careful beats Defend: {careful-damage} damage, +{careful-bonus} next roll.',
  defend: 'Defend',
  'defend.hint': 'Stops All-Out',
  'defend.rule': 'Defend stops All-Out: +{defend-bonus} next roll.',
  'same.rule': 'Same stance: high roll wins (Defend: +{taunt-bonus}). Tied attacks both land.',

  'style.powers': 'Powers: pick first, {power-cost} EP each',
  'style.pure': 'Techniques: pick first, {power-cost} EP each',
  double: 'Double',
  'double.hint': 'Damage and bonus ×2',
  reroll: 'Reroll',
  'reroll.hint': 'See your die free, then decide',
  hinder: 'Hinder',
  'hinder.hint': 'Target rolls a d{hinder-die}',
  surge: 'Surge',
  'surge.hint': 'You roll a d{surge-die}',
  disarm: 'Disarm',
  'disarm.hint': '−{disarm-penalty} on their rolls',
  'disarm.no': 'No weapon to take',
  heal: 'Heal',
  'heal.hint': '+{heal-hp} HP',
  'heal.no': 'At full HP',
  'no-ep': 'Not enough EP',

  target: 'Aim first. To aim at two:',
  split: 'Split',
  'split.hint': 'All-Out at two',
  'split.no': 'One foe left',
  at: 'at {first}',
  'at-both': 'at {first} and {second}',

  round: 'Round {count}',
  pick: 'Pick a stance.',
  'pick.peek': 'Pick a stance to see your die.',
  rolled: '{pick}: your die shows {face}.',
  comeback: 'Not beaten yet. Take your level!',
  'choose.keep': 'Keep',
  'choose.keep.hint': 'Free',
  'choose.reroll.hint': '{power-cost} EP; the new roll stands',
  'choose.wait': 'Reveal',
  'choose.wait.hint': 'No EP to reroll',
  'choose.hp': '+{level-hp} max HP',
  'choose.hp.hint': 'Level up and refill',
  'choose.ep': '+{level-ep} max EP',
  'choose.ep.hint': 'Level up and refill',
  'choose.later': 'Not yet',
  'choose.later.hint': 'Risk another round',

  hp: 'HP',
  ep: 'EP',
  xp: 'XP',
  posts: 'Posts',
  levels: 'Levels',
  weapons: 'Weapons',
  one: '1',
  two: '2',
  either: 'at will',
  bonus: '+{count} next roll',
  disarmed: 'Disarmed −{count}',
  place: 'Place {count}',
  ready: 'Level ready',
  'ready.rule': 'A level can be taken at half HP or less.',
  prize: 'Holds the Prize',
  out: 'Out',

  damage: '{count} damage',
  lost: '−{count} HP',
  facts: '{name}: {facts}.',
  die: 'd{sides} shows {sum}',
  rerolled: 'd{sides} shows {first}, rerolled to {sum}',
  dealt: '{count} damage to {name}',
  healed: '+{count} HP',
  contest: '{pick} ({total} to {theirs})',
  'dice.idle': 'The stances differ, so the dice decide no blow.',
  levelled: '{who} {rise/rises} a level, to {hp} HP and {ep} EP.',
  'summary.hit': '{whose} {pick} beats {theirs} {other} for {damage}.',
  'summary.miss': '{whose} {pick} fails against {theirs} {other}.',
  'summary.clash': '{whose} {pick} and {theirs} {other} both land, for {damage} each.',
  'summary.taunt': '{whose} {pick} outfaces {theirs} {other}.',
  'summary.standoff': '{whose} {pick} and {theirs} {other} cancel out.',
  'summary.pick': '{who} {pick/picks} {pick}.',
  'summary.power': '{who} {use/uses} {power}. {effect}',
  'summary.healed': '{who} {regain/regains} {count} HP.',
  'summary.earned': '{who} {earn/earns} +{count} next roll.',
  'summary.falls': '{who} {fall/falls}.',
  'figure.hit': '{damage} damage',
  'figure.miss': 'a miss',
  'figure.clash': '{damage} damage each',
  'figure.taunt': 'no damage',
  'figure.standoff': 'no damage',
  'figure.to': 'to {whom}',
  'figure.on': 'on {whom}',
  'figure.by': 'by {who}',
  'figure.picks': '{pick} against {other}',
  'figure.level': '{hp} HP, {ep} EP',

  'rules.round.heading': 'A round',
  'rules.round':
    'Everyone picks a stance in secret and rolls a d{die}, a die with {die} sides. All is revealed together, and all damage lands together. The last one with HP left wins.',
  'rules.crowd.heading': 'Three or more',
  'rules.crowd':
    'Aim at a fighter by pressing their name, then pick a stance. Your result is read against their stance, so you hurt only whom you aim at. Fighters place in reverse order of falling.',
  'rules.powers.heading': 'Powers',
  'rules.powers': 'Switch powers on before you pick your stance. Each costs {power-cost} EP, and lasts for that round.',
  'rules.levels.heading': 'Levels',
  'term.bonus': 'next roll',
  'term.earned': 'bonus',
  'term.disarmed': 'Disarmed',
  'term.place': 'Place',
  'means.all-out': 'Deals {all-out-damage} to Careful, and to All-Out unless their roll is higher. Defend stops it.',
  'means.careful':
    'Deals {careful-damage} to Defend, and earns +{careful-bonus} next roll. Deals {careful-damage} to Careful unless their roll is higher. All-Out beats it.',
  'means.defend':
    'Stops All-Out, and earns +{defend-bonus} next roll. Against Defend, the higher roll earns +{taunt-bonus}. Careful beats it.',
  'means.double': 'Doubles the damage that you deal and the bonus that you earn this round.',
  'means.reroll':
    'You see your die before the reveal, free. Then you may pay to roll it again, and the new roll stands.',
  'means.reroll.asked': 'Once you have seen your die, you may pay to roll it again. The new roll stands.',
  'means.hinder': 'Your target rolls a d{hinder-die} this round. It cancels their Surge.',
  'means.surge': 'You roll a d{surge-die} this round. Hinder cancels it.',
  'means.disarm':
    'Against a fighter with a weapon: −{disarm-penalty} on their rolls, until their total beats yours or you are out.',
  'means.heal': 'Gives back {heal-hp} HP before damage, up to your maximum.',
  'means.split':
    'All-Out at two fighters, for {split-damage} damage each. It costs no EP. Pick each as you would one target.',
  'means.hp': 'Hit points. Damage comes off them, and at 0 the fighter is out.',
  'means.ep': 'Energy points. Each power costs {power-cost}. They are full again at the next fight.',
  'means.xp':
    'Experience. A win gives {win-xp}, a loss {lose-xp}, and a draw or a middle place {draw-xp}. Every {level-xp} earns a level.',
  'means.posts': 'Each round fought is a post. Every {level-posts} earn a level.',
  'means.levels': 'Levels taken so far. Each added {level-hp} HP or {level-ep} EP for good.',
  'means.ready':
    'An earned level can be taken at half HP or less. It adds {level-hp} HP or {level-ep} EP for good, and refills both.',
  'means.weapons': 'A fighter who holds a weapon can be disarmed.',
  'means.prize': 'The last tournament’s winner has +{prize-ep} EP.',
  'means.out': 'This fighter takes no more part.',
  'means.bonus': 'Added to this fighter’s die in the coming round only.',
  'means.disarmed': '−{disarm-penalty} on each roll, until their total beats that of whoever disarmed them.',
  'means.place': 'Where this fighter finished. Whoever falls later places higher.',

  'meeting.all-out.all-out': 'Charge meets charge.',
  'meeting.all-out.careful': 'Caution is no match for a charge.',
  'meeting.all-out.defend': 'A charge breaks on a solid guard.',
  'meeting.careful.all-out': 'A measured strike is lost in the rush.',
  'meeting.careful.careful': 'Both probe for an opening.',
  'meeting.careful.defend': 'Patience finds the gap in a guard.',
  'meeting.defend.defend': 'Both guards stay up.',
  'double.effect': 'Everything counts twice.',
  'reroll.effect': 'Luck gets a second try.',
  'hinder.effect': 'The answer comes slower.',
  'surge.effect': 'Strength floods in.',
  'disarm.effect': 'A weapon clatters away.',
  'heal.effect': 'A wound closes.',
};

export const moments = 'hit miss clash taunt standoff power rearm level knockout'.split(' ');

export const lines: Words = { rearm: '?Actor <<agree "snatch">> ?actor-their weapon back up.' };

export const powerName = (say: Say, sheet: DuelistSheet, id: PowerId): string => sheet.names[id] ?? say(id);

export function targetNames({ say, names }: Telling, targets: StancePick['targets']): string {
  const [first, second] = targets.map((seat) => inSentence(names[seat]));
  return say(targets.length > 1 ? 'at-both' : 'at', { first, second });
}

/** "All-Out + Double". */
export const powersLabel = ({ say }: Telling, sheet: DuelistSheet, { stance, powers }: StancePick): string =>
  [say(stance), ...powers.map((id) => powerName(say, sheet, id))].join(' + ');

/** The same, and in a crowd "All-Out + Double at Dinah". */
export function pickLabel(telling: Telling, sheet: DuelistSheet, pick: StancePick): string {
  const label = powersLabel(telling, sheet, pick);
  return telling.names.length > 2 ? `${label} ${targetNames(telling, pick.targets)}` : label;
}
