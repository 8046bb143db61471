import { STOCK_STATUSES } from '../../../character/character';
import { CHARACTER_LABELS, FAMILY } from '../../../character/words';
import type { Defined, FightSetup } from '../../../kernel/fighter';
import { getOwn } from '../../../kernel/json';
import { wordsOf, type Words } from '../../../kernel/words';
import { STOCK_MANEUVERS } from '../definitions/stock';
import { EFFECTS } from '../effects';
import type { Config } from '../types';

/** The words that every game shares, which a ruleset's `words` may also change. */
export const SHARED_WORDS: Words = {
  victory: 'fight.ended.win',
  defeat: 'fight.ended.lose',
  draw: 'fight.ended.draw',
  escaped: 'fight.ended.fled',
  'give-up': 'fight.give-up',
  'gave-up': 'fight.ended.surrender',
};

export const LABELS: Words = {
  ...CHARACTER_LABELS,
  ...Object.assign({}, ...EFFECTS.map((effect) => effect.words)),
  'and.last': '{first} and {last}',
  others: '{count} others',
  round: 'Round {round}',
  'prompt.you': 'Your turn',
  'prompt.turn': "{name}'s turn",
  wait: 'Wait',
  'wait.hint': 'Nothing else is of use',
  items: 'Items',
  waiting: 'Waiting',
  gone: 'Gone',
  chance: '{percent}% to {.hit}',
  'chance.save': '{percent}% in full',
  'hint.idle': 'no effect',
  'hint.windup': 'in {count} turns',
  'hint.windup.one': 'next turn',
  'hint.all-foes': 'all foes',
  'hint.random-foe': 'any foe',
  'hint.all-allies': 'all allies',
  'hint.on': 'on {name}',
  'cost.left': '{count} left',
  'cost.cooldown': 'rests {count} turns',
  'cost.cooldown.one': 'rests a turn',
  'why.unready': 'Not now',
  'why.spent': 'None left',
  'why.cooling': 'Ready in {count} turns',
  'why.cooling.one': 'Ready next turn',
  'why.cost': 'Needs {cost}',
  'why.unhurt': '{stat} is full',
  'why.nobody': 'Nobody to use it on',
  spoils: '{name} {amount}',
  'summary.hit': '{name}: {maneuver} {.hits} {target}. {amount} {.damage}.',
  'summary.lands': '{name}: {maneuver} {.hits} {target}.',
  'summary.absorbed': '{name}: {maneuver} {.hits} {target}. No {.damage}.',
  'summary.miss': '{name}: {maneuver} {.misses} {target}.',
  'summary.critical': '{.critical}!',
  'summary.fumble': '{.fumble}!',
  'summary.saved': 'Saved, for half.',
  'summary.weak': 'A weakness!',
  'summary.resists': 'Resisted.',
  'summary.both': 'Resisted, but a weakness.',
  'summary.immune': 'Immune.',
  'summary.use': '{name}: {maneuver}.',
  'summary.helps': '{name}: {maneuver} gives {target} {change} {stat}.',
  'summary.self': '{name}: {maneuver}, {change} {stat}.',
  'summary.cost': '{name}: {change} {stat} for {maneuver}.',
  'summary.status': '{name}: {status}, {change} {stat}.',
  'summary.story': '{name}: {change} {stat} between turns.',
  'summary.falls': '{name}: {.down}.',
  'summary.gains': '{name}: {status} begins.',
  'summary.gains-for': '{name}: {status} for {count} turns.',
  'summary.gains-for.one': '{name}: {status} for a turn.',
  'summary.loses': '{name}: {status} ends.',
  'summary.skips': '{name}: {status}, a turn lost.',
  'summary.unmoved': '{name}: immune to {status}.',
  'summary.windup': '{name}: {maneuver} lands in {count} turns.',
  'summary.windup.one': '{name}: {maneuver} lands next turn.',
  'summary.foiled': '{name}: {maneuver} is foiled.',
  'summary.covers': '{name}: covers {target}.',
  'summary.steps-in': '{name}: steps up.',
  'summary.changes-side': '{name}: changes side.',
  'summary.wait': '{name}: waits.',
  'summary.flees': '{name}: {.flee} works.',
  'summary.caught': '{name}: {.flee} fails.',
  'dice.sum': '{name}, {row}: {working} = {result}',
  'dice.holds': '{name}, {row}: {working}. Yes.',
  'dice.fails': '{name}, {row}: {working}. No.',
  'dice.weak': 'A weakness: {harm} × 2 = {amount}',
  'dice.resists': 'Resisted: {harm} ÷ 2 = {amount}',
  'dice.both': 'Resisted, and then a weakness: {harm} ÷ 2 × 2 = {amount}',
  'dice.immune': 'Immune: {harm} becomes 0',
  'dice.saved': 'Saved: half, rounded down, is {harm}',
  'row.order': 'order',
  'row.roll': '{.roll}',
  'row.hit': 'to {.hit}',
  'row.critical': '{.critical}',
  'row.fumble': '{.fumble}',
  'row.harm': '{.damage} done',
  'row.bonus': 'bonus',
  'row.save': 'saving throw',
  'row.skip': 'turn lost',
  'row.flee': '{.flee}',
  'row.drops': 'dropped',
  'row.test': 'test',
  'rules.goal': 'The goal',
  'rules.win': 'A fighter with no {stat} left is out. The side with nobody standing loses.',
  'rules.one-by-one': 'Your foes come one after another.',
  'rules.flee': '{.flee} ends the fight with no winner. Its chance in 100 is {formula}, and failing costs the turn.',
  'rules.flee.sure': '{.flee} always works, and ends the fight with no winner.',
  'rules.parting': 'Getting away costs a wound, and one who falls to it does not get away.',
  'rules.turn': 'A round',
  'rules.order': 'Fighters act by {formula}, highest first. Ties go to the one listed first.',
  'rules.listed': 'Fighters act in the order listed.',
  'rules.choose': 'On your turn, pick one maneuver. To aim it at someone else, pick them first.',
  'rules.statuses': "Statuses hurt or heal as their bearer's turn begins, and count down as it ends.",
  'rules.blow': 'Each try',
  'rules.if': '{then} if {test}, else {otherwise}',
  'rules.row': '{row}: {formula}.',
  'rules.critical-dice': '{.critical}: the dice of the {.damage} are rolled {count} times.',
  'rules.affinity': 'A weakness doubles the {.damage}, and resistance halves it.',
  'about.stat': 'A figure that the rules and maneuvers use.',
  'about.counts': 'It counts in: {uses}.',
  'about.supply': 'costs {price}',
  'about.fallen-ally': 'on a fallen ally',
  'about.sure': 'cannot fail',
  'about.when': 'only while {formula}',
  'about.pool': 'A store that some choices use up.',
  'about.stat.health': 'What a fighter can take before they are out.',
  'about.stat.armor': 'Taken off the {.damage} of each blow.',
  'about.stat.speed': 'The higher acts first.',
  'about.stat.accuracy': 'The chance in 100 to {.hit}.',
  'about.stat.evasion': "Taken off a foe's chance to {.hit}.",
  'about.stat.crit': 'The chance in 100 of double {.damage}.',
  'about.stat.ac': 'Armor Class: the total that an attack must reach.',
  'about.stat.initiative': 'Added to the roll for who acts first.',
  'about.stat.skill': 'Added to the dice in a fight.',
  'about.hits': '{count} times over',
  'about.save': 'a {stat} save of {formula} halves it',
  'about.cost': 'costs {formula} {stat}',
  'about.uses': '{count} uses a fight',
  'about.uses.one': 'once a fight',
  'about.windup': 'announced first, and foiled if its user loses a turn',
  'about.show': 'leads into the story',
  'about.each-turn': '{effect} each turn',
  'about.skip': 'loses every turn',
  'about.may-skip': 'loses a turn {formula} times in 100',
  'about.boost': '{stat} {formula}',
  'about.resists': 'resists {types}',
  'about.weak': 'weak to {types}',
  'about.immune': 'immune to {types}',
  'about.grants': 'grants {maneuver}',
  'about.covers': 'takes the blows aimed at allies',
  'about.turns': 'lasts {count} turns',
  'about.turns.one': 'lasts a turn',
  'about.stacks': 'stacks up to {count}',
  'about.hurt': 'ends when hurt',
  'about.acts': 'ends after the next maneuver',
  'about.lasts': 'outlasts the fight',
  'about.none': 'No effect of its own.',
};

/** They must suit a rat as well as a knight, and a quarrel as well as a sword. */
const LINES: Words = {
  opening: '?Actor <<agree "face">> ?foes.',
  hit: '?Actor <<agree "strike">> ?target.',
  miss: '?Actor <<agree "go">> for ?target, in vain.',
  absorbed: '?Target <<agree "take" target>> no harm from ?actor.',
  knockout: '?Target <<agree "are" target>> out of the fight.',
  recover: '?Target <<agree "rally" target>>.',
  hold: '?Actor <<agree "bide">> ?actor-their time.',
  uses: '?Actor <<agree "make">> ready.',
  gains: 'A change comes over ?actor: ?status.',
  loses: 'For ?actor, ?status is over.',
  suffers: '?status wears ?actor down.',
  skips: '?Actor cannot act.',
  windup: '?Actor <<agree "gather">> ?actor-themself for something.',
  summons: '?Target <<agree "join" target>> ?actor.',
  revives: '?Target <<agree "are" target>> back in the fight.',
  leaves: '?Actor <<agree "are">> gone.',
  flees: '?Actor <<agree "get">> away.',
  caught: '?Actor <<agree "look">> for a way out, and <<agree "find">> none.',
};

export const MOMENTS = Object.keys(LINES);

export const words = wordsOf(FAMILY, LABELS, { ...LINES, lands: '?Actor <<agree "use">> ?attack on ?target.' });

/** For a part of battles, as it is loaded. */
export function addLabels(labels: Words): void {
  Object.assign(LABELS, labels);
  Object.assign(words, wordsOf(FAMILY, labels, {}));
}

/** A stat may have the id of one of these words, which then names the stat. */
export function reworded({ words, stats }: Config): Words {
  const given = Object.keys(SHARED_WORDS).filter((key) => getOwn(words, key) && stats.every(({ id }) => id !== key));
  return Object.fromEntries(given.map((key) => [SHARED_WORDS[key], words[key]]));
}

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
