import type { Seat } from '../../../core/fighter';
import { own } from '../../../core/json';
import type { Choice } from '../../../core/screen';
import { percent } from '../../../core/percent';
import type { Spread } from '../../../formula/dice-chances';
import { spreadOf } from '../../../formula/spread';
import { reads } from '../definitions/compile-maneuver';
import { forecast } from '../forecast';
import { DECLINE, optionFor, WAIT } from '../options';
import type { Formula, Maneuver, Rulebook, Scope } from '../rulebook';
import { scopeOf, STEADY_DICE } from '../scope';
import { HEALTH, maximumIn } from '../stats';
import { FLEE, fleeChance } from '../turn/act';
import { affinityTo, lands, spreadOfAim, withFacts } from '../turn/roll-blow';
import { takerOf } from '../turn/strike';
import {
  ANYONE,
  isAimed,
  obstacleTo,
  partiesTo,
  reactionScope,
  reactionsTo,
  repertoire,
  targetsOf,
  usesLeft,
} from '../turn/usable';
import type { Blow, State } from '../types';
import { nameFromId, type Voice } from './voice';

/** Who is choosing, and whom they have picked. */
export interface Chooser {
  book: Rulebook;
  state: State;
  seat: Seat;
  voice: Voice;
  /** Out of these, the one that a maneuver would be aimed at. Unless the reader says otherwise, it is one of `fitting`. */
  pick(targets: Seat[], fitting?: Seat[]): Seat;
}

const range = (least: number, most: number): string => (least === most ? String(least) : `${least}–${most}`);
const rangeOf = ({ values }: Spread): string => range(Math.max(0, values[0]), Math.max(0, values[values.length - 1]));

/** A supply is named only if it is more than a count of this one thing. */
export function supplyPrice(book: Rulebook, voice: Voice, { id, supply, takes }: Maneuver): string | undefined {
  if (!supply) return undefined;
  const isShared = [...book.maneuvers.values()].some((other) => other.supply === supply && other.id !== id);
  return takes > 1 || isShared ? voice.say('cost', { amount: takes, stat: voice.variable(supply) }) : undefined;
}

function priceOf({ book, state, seat, voice }: Chooser, maneuver: Maneuver): string {
  const scope = scopeOf(book, state, state.fighters[seat], state.fighters[seat]);
  return voice.list([
    ...maneuver.costs.map(({ stat, amount }) =>
      voice.say('cost', { amount: amount.run(scope), stat: voice.stat(book.stats[stat].id) }),
    ),
    supplyPrice(book, voice, maneuver),
  ]);
}

function costOf(chooser: Chooser, maneuver: Maneuver): string | undefined {
  const { state, seat, voice } = chooser;
  const { supply, takes } = maneuver;
  const uses = usesLeft(state, state.fighters[seat], maneuver);
  // "2 Tea, 5 left" counts the tea, unless the maneuver's own uses run out first.
  const left = supply && uses === Math.floor(state.supplies[supply] / takes) ? state.supplies[supply] : uses;
  const rests = maneuver.cooldown && voice.say('cost.cooldown', { count: maneuver.cooldown });
  return (
    voice.list([priceOf(chooser, maneuver), left < Infinity && voice.say('cost.left', { count: left }), rests]) ||
    undefined
  );
}

const hasRoomIn = ({ book, state, target }: Scope, pool: number): boolean =>
  target.pools[pool] < maximumIn(book, state, target, pool);

/** Whether its healing, refilling or curing would do this ally any good. */
function helps({ book, state, seat }: Chooser, { heal, restores, cures }: Maneuver, target: Seat): boolean {
  const scope = scopeOf(book, state, state.fighters[seat], state.fighters[target]);
  return (
    (Boolean(heal) && hasRoomIn(scope, HEALTH)) ||
    restores.some(({ stat }) => hasRoomIn(scope, stat)) ||
    scope.target.statuses.some(({ id }) => cures.includes(id))
  );
}

export const summonsHint = ({ config, kinds }: Rulebook, voice: Voice, kind: number): string =>
  voice.say('hint.summons', { name: String(config.kinds[kind].options.name ?? nameFromId(kinds[kind].id)) });

function effectHints({ book, voice }: Chooser, scope: Scope, maneuver: Maneuver): string[] {
  const gain = (stat: number, formula: Formula): string => {
    const spread = spreadOf(formula, scope);
    const isWasted = !maneuver.hostile && maneuver.target !== 'all-allies' && !maneuver.on && !hasRoomIn(scope, stat);
    const key = !isWasted ? 'heal' : scope.target.pools[stat] ? 'full' : 'lacks';
    return voice.say(`hint.${key}`, { amount: rangeOf(spread), stat: voice.stat(book.stats[stat].id) });
  };
  const chance = maneuver.chance ? spreadOf(maneuver.chance, scope).values[0] : 100;
  const givable = maneuver.inflicts.filter((id) => affinityTo(scope, id) !== 'immune').map((id) => voice.status(id));
  return [
    ...(maneuver.heal ? [gain(0, maneuver.heal)] : []),
    ...maneuver.restores.map(({ stat, amount }) => gain(stat, amount)),
    ...givable.map((status) => (chance < 100 ? voice.say('hint.maybe', { percent: chance, status }) : status)),
    ...maneuver.cures.map((id) => voice.say('hint.cures', { status: voice.status(id) })),
    ...maneuver.summons.map(({ kind }) => summonsHint(book, voice, kind)),
    ...(maneuver.leaves ? [voice.say('hint.leaves')] : []),
  ];
}

/** The chance and the damage against `targets`, as ranges where those differ. */
function figuresOf(chooser: Chooser, maneuver: Maneuver, targets: Seat[]): Pick<Choice, 'figure' | 'hint'> {
  const { book, state, seat, voice } = chooser;
  const scope = scopeOf(book, state, state.fighters[seat], state.fighters[targets[0]]);
  const forecasts = targets.map((target) => forecast(book, state, seat, target, maneuver));
  const chances = [
    ...new Set([Math.min, Math.max].map((end) => percent(end(...forecasts.map(({ chance }) => chance))))),
  ];
  const damage = range(
    Math.min(...forecasts.map(({ least }) => least)),
    Math.max(...forecasts.map(({ most }) => most)),
  );
  const amount = maneuver.hits > 1 ? voice.say('hint.times', { amount: damage, count: maneuver.hits }) : damage;
  const affinity = targets.length === 1 && affinityTo(scope, maneuver.type);
  const isChoice = isAimed(maneuver) && state.fighters.filter(({ side }) => side === scope.target.side).length > 1;
  return {
    figure:
      maneuver.rolls || maneuver.save
        ? voice.say(maneuver.rolls ? 'chance' : 'chance.save', { percent: chances.join('–') })
        : undefined,
    hint:
      voice.list([
        maneuver.damage && voice.say('hint.damage', { amount }),
        affinity && voice.say(`hint.${affinity}`),
        ...effectHints(chooser, scope, maneuver),
        isChoice && !maneuver.on
          ? voice.say('hint.on', { name: voice.object(targets[0]) })
          : voice.optional(`hint.${maneuver.target}`),
        maneuver.windup && voice.say('hint.windup', { count: maneuver.windup }),
      ]) || own(book.config.maneuvers, maneuver.id)?.about?.toString(),
  };
}

function maneuverChoice(chooser: Chooser, maneuver: Maneuver): Choice[] {
  const { book, state, seat, voice } = chooser;
  const fighter = state.fighters[seat];
  const group = own(book.config.maneuvers, maneuver.id)?.group?.toString() ?? (maneuver.supply && voice.say('items'));
  const button = { label: voice.maneuver(maneuver.id), ...(group && { group }) };
  const obstacle = obstacleTo(book, state, fighter, maneuver);
  // What the story has not unlocked is left out, so as not to spoil it.
  if (obstacle === 'locked') return [];
  if (obstacle) {
    const values = {
      count: fighter.cooling[maneuver.id] ?? 0,
      cost: priceOf(chooser, maneuver),
      stat: voice.stat('health'),
    };
    return [{ ...button, option: maneuver.id, unavailable: voice.say(`why.${obstacle}`, values) }];
  }
  const targets = targetsOf(book, state, fighter, maneuver);
  const helped = maneuver.hostile ? [] : targets.filter((each) => helps(chooser, maneuver, each));
  const isForOne = isAimed(maneuver) || maneuver.target === 'self';
  const target = isForOne ? chooser.pick(targets, helped.length ? helped : targets) : ANYONE;
  const struck = [
    ...new Set((target === ANYONE ? targets : [target]).map((each) => takerOf(book, state, maneuver, each))),
  ];
  return [
    {
      ...button,
      option: optionFor(book, maneuver, target),
      cost: costOf(chooser, maneuver),
      ...figuresOf(chooser, maneuver, struck),
    },
  ];
}

function reworkFigures(
  { book, state, voice }: Chooser,
  blow: Blow,
  reaction: Maneuver,
): Pick<Choice, 'figure' | 'hint'> {
  const scope = reactionScope(book, state, blow, blow.triggers[0]);
  const aims = spreadOfAim(scope, reaction);
  const chance = aims.values.reduce((sum, { verdict }, place) => sum + (lands(verdict) ? aims.chances[place] : 0), 0);
  const [worked, failed] = [true, false].map((works) => {
    const aim = aims.values.find(({ verdict }) => lands(verdict) === works);
    if (!aim || (!works && !reads(reaction.harm, 'hit'))) return String(blow.harm);
    return rangeOf(spreadOf(reaction.harm, reaction.rolls ? withFacts({ ...scope }, reaction, aim) : scope));
  });
  if (!reaction.rolls) return { hint: voice.say('hint.damage', { amount: worked }) };
  return {
    figure: voice.say('chance.works', { percent: percent(chance) }),
    hint: voice.say('hint.rework', { worked, failed }),
  };
}

function reactionChoices(chooser: Chooser, blow: Blow): Choice[] {
  const { book, state, seat, voice } = chooser;
  const [, other] = partiesTo(blow, blow.triggers[0]);
  const offered = reactionsTo(book, state, blow, blow.triggers[0]).map((reaction) => ({
    option: optionFor(book, reaction, ANYONE),
    label: voice.maneuver(reaction.id),
    cost: costOf(chooser, reaction),
    ...(reaction.reworks
      ? reworkFigures(chooser, blow, reaction)
      : figuresOf(chooser, reaction, [reaction.hostile ? other : seat])),
  }));
  return [
    ...offered,
    {
      option: DECLINE,
      label: voice.say('decline'),
      hint: blow.harm ? voice.say('hint.damage', { amount: blow.harm }) : undefined,
    },
  ];
}

export function choicesOf(chooser: Chooser, legal: readonly string[]): Choice[] {
  const { book, state, seat, voice } = chooser;
  const blow = state.action?.blows[0];
  if (blow) return reactionChoices(chooser, blow);
  const choices = repertoire(book, state, state.fighters[seat]).flatMap((maneuver) =>
    maneuverChoice(chooser, maneuver),
  );
  if (legal.includes(WAIT)) choices.push({ option: WAIT, label: voice.say('wait'), hint: voice.say('wait.hint') });
  if (!legal.includes(FLEE)) return choices;
  const chance = Math.max(0, Math.min(100, fleeChance({ book, state, dice: STEADY_DICE, emit: undefined }, seat)));
  const hint = book.partingBlow ? voice.say('hint.parting') : chance < 100 ? voice.say('hint.flee') : undefined;
  return [
    ...choices,
    { option: FLEE, label: voice.say('flee'), figure: voice.say('chance.flee', { percent: chance }), hint },
  ];
}
