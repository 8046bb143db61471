import { scopeOf, STEADY_DICE } from '../../../character/scope';
import type { Phrase } from '../../../character/wording';
import type { Seat } from '../../../kernel/fighter';
import { getOwn } from '../../../kernel/json';
import type { Choice } from '../../../kernel/screen';
import { forecast } from '../forecast';
import { isIdle, optionFor, receiversOf, WAIT } from '../options';
import { PARTS } from '../parts';
import { onACopy, percentRange } from '../preview';
import type { Attempt, Maneuver, Rulebook } from '../rulebook';
import { FLEE } from '../turn/act';
import { isPurpose } from '../turn/apply-effects';
import { ANYONE, isAimed, obstacleTo, pay, repertoire, targetsOf, usesLeft } from '../turn/usable';
import type { State } from '../types';
import type { BattleWording } from './battle-wording';
import type { Chooser, Figures } from './chooser';

/** A supply is named only if it is more than a count of this one thing. */
export function supplyPrice(
  book: Rulebook,
  wording: BattleWording,
  { id, supply, takes }: Maneuver,
): string | undefined {
  if (!supply) return undefined;
  const isShared = [...book.maneuvers.values()].some((other) => other.supply === supply && other.id !== id);
  return takes > 1 || isShared ? wording.say('cost', { amount: takes, stat: wording.variable(supply) }) : undefined;
}

function priceOf({ book, state, seat, wording }: Chooser, maneuver: Maneuver): string {
  const scope = scopeOf(book, state, state.fighters[seat]);
  return wording.list([
    ...maneuver.costs.map(({ stat, amount }) =>
      wording.say('cost', { amount: amount.run(scope), stat: wording.statAt(stat) }),
    ),
    supplyPrice(book, wording, maneuver),
  ]);
}

export function costOf(chooser: Chooser, maneuver: Maneuver): string | undefined {
  const { state, seat, wording } = chooser;
  const { supply, takes } = maneuver;
  const uses = usesLeft(state, state.fighters[seat], maneuver);
  // "2 Tea, 5 left" counts the tea, unless the maneuver's own uses run out first.
  const left = supply && uses === Math.floor(state.supplies[supply] / takes) ? state.supplies[supply] : uses;
  const rests = maneuver.cooldown && wording.say('cost.cooldown', { count: maneuver.cooldown });
  return (
    wording.list([priceOf(chooser, maneuver), left < Infinity && wording.say('cost.left', { count: left }), rests]) ||
    undefined
  );
}

/** A maneuver is rolled once it has been paid for, and its formulas may read what is left. */
function oncePaid(book: Rulebook, state: State, seat: Seat, maneuver: Maneuver): State {
  const battle = onACopy(book, state, STEADY_DICE);
  pay(battle, seat, maneuver);
  return battle.state;
}

/** Only what it can do to these targets. What it cannot is named where there is nothing else to say. */
function effectHints(wording: BattleWording, maneuver: Maneuver, attempts: Attempt[], target: Phrase): Phrase[] {
  const { effects } = maneuver;
  const hints = effects.map((effect) => effect.hint(wording, attempts));
  const isUseless =
    maneuver.changesTarget &&
    !maneuver.damage &&
    !maneuver.show &&
    effects.every((effect, place) => !isPurpose(effect) || !hints[place].some(Boolean));
  const reasons = isUseless ? effects.flatMap((effect) => effect.idleHint?.(wording) ?? []) : [];
  // Two effects on one pool give the same hint.
  const about = (isUser: boolean): Set<Phrase> =>
    new Set(hints.filter((_, place) => Boolean(effects[place].isOnUser) === isUser).flat());
  return [
    ...reasons,
    isUseless && !reasons.length && wording.say('hint.idle'),
    ...about(false),
    target,
    ...about(true),
  ];
}

/** The chance and the damage against all on whom it would land, as ranges where those differ. */
export function figuresOf(chooser: Chooser, maneuver: Maneuver, aimedAt: Seat): Figures {
  const { book, seat, wording } = chooser;
  const targets = [...new Set(receiversOf(book, chooser.state, seat, maneuver, aimedAt))];
  // A reaction is paid for after its roll.
  const state = maneuver.on ? chooser.state : oncePaid(book, chooser.state, seat, maneuver);
  const answeredHarm = state.action?.blows[0]?.harm ?? 0;
  const attempts = targets.map((target): Attempt => ({ book, state, pair: [seat, target], maneuver, answeredHarm }));
  const about = getOwn(book.config.maneuvers, maneuver.id)?.about?.toString();
  const targetSide = state.fighters[targets[0]].side;
  const isChoice = isAimed(maneuver) && state.fighters.filter(({ side }) => side === targetSide).length > 1;
  const target =
    isChoice && !maneuver.on
      ? wording.say('hint.on', { name: wording.object(targets[0]) })
      : wording.optional(`hint.${maneuver.target}`);
  return {
    figure:
      maneuver.rolls || maneuver.save
        ? wording.say(maneuver.rolls ? 'chance' : 'chance.save', {
            percent: percentRange(attempts.map((attempt) => forecast(attempt).chance)),
          })
        : undefined,
    hint:
      wording.list([
        ...effectHints(wording, maneuver, attempts, target),
        !maneuver.damage && maneuver.hits > 1 && wording.say('about.hits', { count: maneuver.hits }),
        maneuver.windup && wording.say('hint.windup', { count: maneuver.windup }),
        maneuver.show && (about ?? wording.say('about.show')),
      ]) || about,
  };
}

/** A list longer than this is mostly folded away, as a full bag is. */
const MOST_WORKED_OUT = 24;

type Details = Figures & Pick<Choice, 'cost'>;

/** The choice, with details that are worked out when one of them is first read. */
function withDetailsLater(choice: Choice, workOut: () => Details): Choice {
  let details: Details | undefined;
  const read = (): Details => (details ??= workOut());
  return {
    ...choice,
    get cost() {
      return read().cost;
    },
    get figure() {
      return read().figure;
    },
    get hint() {
      return read().hint;
    },
  };
}

function maneuverChoice(chooser: Chooser, maneuver: Maneuver, isOneOfMany: boolean): Choice[] {
  const { book, state, seat, wording } = chooser;
  const fighter = state.fighters[seat];
  const group =
    getOwn(book.config.maneuvers, maneuver.id)?.group?.toString() ?? (maneuver.supply && wording.say('items'));
  const button = { label: wording.maneuver(maneuver.id), ...(group && { group }) };
  const obstacle = obstacleTo(book, state, fighter, maneuver);
  // What the story has not unlocked is left out, so as not to spoil it.
  if (obstacle === 'locked') return [];
  if (obstacle) {
    const values = {
      count: fighter.cooling[maneuver.id] ?? 0,
      cost: priceOf(chooser, maneuver),
      stat: wording.stat('health'),
    };
    return [{ ...button, option: maneuver.id, unavailable: wording.say(`why.${obstacle}`, values) }];
  }
  const targets = targetsOf(book, state, fighter, maneuver);
  const helped = maneuver.hostile
    ? []
    : targets.filter((each) => !isIdle(book, state, seat, { maneuver, target: each }));
  const isForOne = isAimed(maneuver) || maneuver.target === 'self';
  const target = isForOne ? chooser.pick(targets, helped.length ? helped : targets) : ANYONE;
  const choice = { ...button, option: optionFor(book, maneuver, target) };
  const details = (): Details => ({ cost: costOf(chooser, maneuver), ...figuresOf(chooser, maneuver, target) });
  return [isOneOfMany ? withDetailsLater(choice, details) : { ...choice, ...details() }];
}

export function choicesOf(chooser: Chooser, legal: readonly string[]): Choice[] {
  const { book, state, seat, wording } = chooser;
  const blow = state.action?.blows[0];
  if (blow) return PARTS.reactions?.choices(chooser, blow) ?? [];
  const maneuvers = repertoire(book, state, state.fighters[seat]);
  const choices = maneuvers.flatMap((maneuver) =>
    maneuverChoice(chooser, maneuver, maneuvers.length > MOST_WORKED_OUT),
  );
  if (legal.includes(WAIT)) choices.push({ option: WAIT, label: wording.say('wait'), hint: wording.say('wait.hint') });
  if (legal.includes(FLEE))
    choices.push({ option: FLEE, label: wording.say('flee'), ...PARTS.flightFigures?.(book, state, seat, wording) });
  return choices;
}
