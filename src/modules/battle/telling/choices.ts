import type { Seat } from '../../../kernel/fighter';
import { own } from '../../../kernel/json';
import type { Choice } from '../../../kernel/screen';
import { percent } from '../../../kernel/words';
import { forecast } from '../forecast';
import { DECLINE, isIdle, optionFor, takersOf, WAIT } from '../options';
import type { Maneuver, Rulebook, Scope } from '../rulebook';
import { scopeOf } from '../scope';
import { HEALTH, maximumOf } from '../stats';
import { chanceToInflict, changesTo, fleeing, oncePaid, reworkings, type Try } from '../trials';
import { FLEE, partingAttack } from '../turn/act';
import { damageOf } from '../turn/land';
import { canCure, canTake } from '../turn/of-use';
import { affinityTo } from '../turn/roll-blow';
import { ANYONE, isAimed, obstacleTo, reactionsTo, repertoire, targetsOf, usesLeft } from '../turn/usable';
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

function range(values: readonly number[]): string {
  const [least, most] = [Math.min, Math.max].map((end) => values.reduce((a, b) => end(a, b)));
  return least === most ? String(least) : `${least}–${most}`;
}

const percentRange = (chances: number[]): string =>
  [...new Set([Math.min, Math.max].map((end) => percent(end(...chances))))].join('–');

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

export const summonsHint = ({ config, kinds }: Rulebook, voice: Voice, kind: number): string =>
  voice.say('hint.summons', { name: String(config.kinds[kind].options.name ?? nameFromId(kinds[kind].id)) });

const scopeFor = ({ book, state, pair: [actor, target] }: Try): Scope =>
  scopeOf(book, state, state.fighters[actor], state.fighters[target]);

function poolHint({ book, voice }: Chooser, tries: Try[], pool: number): string | undefined {
  const stat = voice.stat(book.stats[pool].id);
  const changes = tries.flatMap((tried) => changesTo(tried, pool));
  if (changes.some((change) => change > 0))
    return voice.say('hint.heal', { amount: range(changes.map((change) => Math.max(0, change))), stat });
  if (changes.some(Boolean)) return voice.say('hint.takes', { amount: range(changes.map(Math.abs)), stat });
  const scope = scopeFor(tries[0]);
  const maximum = maximumOf(scope, scope.target, pool);
  if (scope.target.pools[pool] < maximum) return undefined;
  return voice.say(maximum ? 'hint.full' : 'hint.lacks', { stat });
}

/** Only what it can do to these targets. What it cannot is named where there is nothing else to say. */
function effectHints(chooser: Chooser, maneuver: Maneuver, tries: Try[]): string[] {
  const { book, voice } = chooser;
  const { heal, restores, inflicts, cures, summons, leaves } = maneuver;
  const pools = new Set([...(heal ? [HEALTH] : []), ...restores.map(({ stat }) => stat)]);
  const statusHint = (id: string): string | undefined => {
    const chances = tries.filter((tried) => canTake(scopeFor(tried), id)).map(chanceToInflict);
    if (!chances.some(Boolean)) return undefined;
    const [status, odds] = [voice.status(id), percentRange(chances)];
    return odds === '100' ? status : voice.say('hint.maybe', { percent: odds, status });
  };
  const hints = [
    ...[...pools].map((pool) => poolHint(chooser, tries, pool)),
    ...inflicts.map(statusHint),
    ...cures
      .filter((id) => tries.some((tried) => canCure(scopeFor(tried), id)))
      .map((id) => voice.say('hint.cures', { status: voice.status(id) })),
    ...summons.map(({ kind }) => summonsHint(book, voice, kind)),
    leaves && voice.say('hint.leaves'),
  ].flatMap((hint) => hint || []);
  if (hints.length || maneuver.damage || maneuver.show || !maneuver.hasEffects) return hints;
  return cures.length
    ? cures.map((id) => voice.say('hint.unborne', { status: voice.status(id) }))
    : [voice.say('hint.idle')];
}

/** The chance and the damage against all on whom it would land, as ranges where those differ. */
function figuresOf(chooser: Chooser, maneuver: Maneuver, aimedAt: Seat): Pick<Choice, 'figure' | 'hint'> {
  const { book, seat, voice } = chooser;
  const targets = [...new Set(takersOf(book, chooser.state, seat, maneuver, aimedAt))];
  // A reaction is paid for after its roll.
  const state = maneuver.on ? chooser.state : oncePaid(book, chooser.state, seat, maneuver);
  const provoked = state.action?.blows[0]?.harm ?? 0;
  const tries = targets.map((target): Try => ({ book, state, pair: [seat, target], maneuver, provoked }));
  const scope = scopeFor(tries[0]);
  const forecasts = targets.map((target) => forecast(book, state, seat, target, maneuver, provoked));
  const damage = range(forecasts.flatMap(({ least, most }) => [least, most]));
  const amount = maneuver.hits > 1 ? voice.say('hint.times', { amount: damage, count: maneuver.hits }) : damage;
  const affinity = targets.length === 1 && affinityTo(scope, maneuver.type);
  const isChoice = isAimed(maneuver) && state.fighters.filter(({ side }) => side === scope.target.side).length > 1;
  return {
    figure:
      maneuver.rolls || maneuver.save
        ? voice.say(maneuver.rolls ? 'chance' : 'chance.save', {
            percent: percentRange(forecasts.map(({ chance }) => chance)),
          })
        : undefined,
    hint:
      voice.list([
        maneuver.damage && voice.say('hint.damage', { amount }),
        affinity && voice.say(`hint.${affinity}`),
        ...effectHints(chooser, maneuver, tries),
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
  const helped = maneuver.hostile
    ? []
    : targets.filter((each) => !isIdle(book, state, seat, optionFor(book, maneuver, each)));
  const isForOne = isAimed(maneuver) || maneuver.target === 'self';
  const target = isForOne ? chooser.pick(targets, helped.length ? helped : targets) : ANYONE;
  return [
    {
      ...button,
      option: optionFor(book, maneuver, target),
      cost: costOf(chooser, maneuver),
      ...figuresOf(chooser, maneuver, target),
    },
  ];
}

function reworkFigures(
  { book, state, voice }: Chooser,
  blow: Blow,
  reaction: Maneuver,
): Pick<Choice, 'figure' | 'hint'> {
  const { chance, worked, failed } = reworkings(book, state, blow, reaction);
  return {
    figure: reaction.rolls ? voice.say('chance.works', { percent: percent(chance) }) : undefined,
    hint:
      worked.length && failed.length
        ? voice.say('hint.rework', { worked: range(worked), failed: range(failed) })
        : voice.say('hint.damage', { amount: range([...worked, ...failed]) }),
  };
}

function reactionChoices(chooser: Chooser, blow: Blow): Choice[] {
  const { book, state, voice } = chooser;
  const offered = reactionsTo(book, state, blow, blow.triggers[0]).map((reaction) => ({
    option: optionFor(book, reaction, ANYONE),
    label: voice.maneuver(reaction.id),
    cost: costOf(chooser, reaction),
    ...(reaction.reworks ? reworkFigures(chooser, blow, reaction) : figuresOf(chooser, reaction, ANYONE)),
  }));
  const isToCome = blow.harm > 0 && blow.stage !== 'after';
  const hint = isToCome ? voice.say('hint.damage', { amount: damageOf(book, state, blow, blow.harm) }) : undefined;
  return [...offered, { option: DECLINE, label: voice.say('decline'), hint }];
}

function fleeChoice({ book, state, seat, voice }: Chooser): Choice {
  const { away, caught } = fleeing(book, state, seat);
  const isSafe = percent(away + caught) === '100';
  const wound = isSafe ? 'hint.parting' : away ? 'hint.parting.risky' : 'hint.parting.fatal';
  return {
    option: FLEE,
    label: voice.say('flee'),
    figure: voice.say('chance.flee', { percent: percent(away) }),
    hint:
      voice.list([partingAttack(book, state, seat) && voice.say(wound), caught && voice.say('hint.flee')]) || undefined,
  };
}

export function choicesOf(chooser: Chooser, legal: readonly string[]): Choice[] {
  const { book, state, seat, voice } = chooser;
  const blow = state.action?.blows[0];
  if (blow) return reactionChoices(chooser, blow);
  const choices = repertoire(book, state, state.fighters[seat]).flatMap((maneuver) =>
    maneuverChoice(chooser, maneuver),
  );
  if (legal.includes(WAIT)) choices.push({ option: WAIT, label: voice.say('wait'), hint: voice.say('wait.hint') });
  if (legal.includes(FLEE)) choices.push(fleeChoice(chooser));
  return choices;
}
