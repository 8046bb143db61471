import { scopeOf } from '../../../character/scope';
import { affinityTo, damageAfterAffinity } from '../../../character/stats';
import type { Choice } from '../../../kernel/screen';
import { percent, startSentence } from '../../../kernel/words';
import { DECLINE, optionFor } from '../options';
import { range, scopeFor, totalChance, waysOf } from '../preview';
import type { Attempt, Maneuver, Rulebook } from '../rulebook';
import type { BattleWording } from '../telling/battle-wording';
import { costOf, figuresOf } from '../telling/choices';
import type { Chooser, Figures } from '../telling/chooser';
import { rangeInWords } from '../telling/formula-words';
import { ANYONE, maneuverNamed } from '../turn/usable';
import type { Blow, State } from '../types';
import { partiesTo, reactionScope, reactionsTo } from './due';
import { rollWoundChange } from './react';

/** The damage that a blow that is yet to land would do with this harm. */
function damageOf(book: Rulebook, state: State, { actor, target, maneuver }: Blow, harm: number): number {
  const scope = scopeOf(book, state, state.fighters[actor], state.fighters[target]);
  return damageAfterAffinity(harm, affinityTo(scope, maneuverNamed(book, maneuver).type));
}

/** What else a reaction that changes a wound does, when it works. */
function sideEffects({ book, state, wording }: Chooser, blow: Blow, maneuver: Maneuver): string {
  const [seat, other] = partiesTo(blow, blow.triggers[0]);
  const pair: Attempt['pair'] = [seat, maneuver.hostile ? other : seat];
  const attempts = [{ book, state, pair, maneuver, answeredHarm: blow.harm }];
  return wording.list(maneuver.effects.flatMap((effect) => effect.hint(wording, attempts)));
}

/** The chance that a reaction which changes a wound works, and the damage that is left if it does and if not. */
function woundChangeFigures(chooser: Chooser, blow: Blow, reaction: Maneuver): Figures {
  const { book, state, wording } = chooser;
  const ways = waysOf((dice) =>
    rollWoundChange(undefined, reactionScope(book, state, blow, blow.triggers[0], dice), reaction),
  );
  const [worked, failed] = [true, false].map((works) => ways.filter(([result]) => result.worked === works));
  const damage = (some: typeof ways): string => range(some.map(([{ harm }]) => damageOf(book, state, blow, harm)));
  return {
    figure: reaction.rolls ? wording.say('chance.works', { percent: percent(totalChance(worked)) }) : undefined,
    hint: wording.list([
      worked.length && failed.length
        ? wording.say('hint.rework', { worked: damage(worked), failed: damage(failed) })
        : wording.say('hint.damage', { amount: damage(ways) }),
      reaction.effects.length && sideEffects(chooser, blow, reaction),
    ]),
  };
}

export function woundChangeExample(wording: BattleWording, attempts: Attempt[]): { chances: number[]; text: string } {
  const [{ answeredHarm: wound, maneuver }] = attempts;
  const each = attempts.map((attempt) =>
    waysOf((dice) => rollWoundChange(undefined, { ...scopeFor(attempt), dice, damage: wound }, maneuver)),
  );
  const [worked, failed] = [true, false].map((works) => {
    const harms = each.flat().flatMap(([result]) => (result.worked === works ? result.harm : []));
    return harms.length ? rangeInWords(wording, range(harms)) : '';
  });
  return {
    chances: each.map((ways) => totalChance(ways.filter(([result]) => result.worked))),
    text: wording.say(worked && failed ? 'about.example.or' : 'about.example', {
      wound,
      worked: worked || failed,
      failed,
    }),
  };
}

export function reactionChoices(chooser: Chooser, blow: Blow): Choice[] {
  const { book, state, wording } = chooser;
  const offered = reactionsTo(book, state, blow, blow.triggers[0]).map((reaction) => ({
    option: optionFor(book, reaction, ANYONE),
    label: wording.maneuver(reaction.id),
    cost: costOf(chooser, reaction),
    ...(reaction.changesWound ? woundChangeFigures(chooser, blow, reaction) : figuresOf(chooser, reaction, ANYONE)),
  }));
  const isToCome = blow.harm > 0 && blow.stage !== 'after';
  const hint = isToCome ? wording.say('hint.damage', { amount: damageOf(book, state, blow, blow.harm) }) : undefined;
  return [...offered, { option: DECLINE, label: wording.say('decline'), hint }];
}

export function reactionPrompt(book: Rulebook, state: State, blow: Blow, wording: BattleWording): string {
  const [seat, other] = partiesTo(blow, blow.triggers[0]);
  const values = {
    ...wording.partiesOf({ actor: seat, target: other }),
    amount: damageOf(book, state, blow, blow.harm),
  };
  return startSentence(wording.say(blow.stage === 'after' ? 'prompt.missed' : `prompt.${blow.triggers[0]}`, values));
}
