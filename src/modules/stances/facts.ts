/** A round's bare facts and its dice, a line for each fighter. */
import { addedTerms, withMinus } from '../../kernel/ruleset-words';
import type { Telling } from '../../kernel/screen';
import { inSentence } from '../../kernel/words';
import { pickLabel, powersLabel } from './labels';
import { actOf } from './round';
import type { Act, Sheet } from './types';

/** The dice decide only between two of one stance. */
function rivalsOf(act: Act, acts: Act[]): Act[] {
  return act.targets.map((seat) => actOf(acts, seat) as Act).filter(({ stance }) => stance === act.stance);
}

function factsOf(act: Act, acts: Act[], sheet: Sheet, telling: Telling): string {
  const { say, names } = telling;
  const blows = act.targets.flatMap((seat, place) =>
    act.dealt[place] ? say('dealt', { count: act.dealt[place], name: inSentence(names[seat]) }) : [],
  );
  // A blow names its target, so the pick need not.
  const pick = blows.length === act.targets.length ? powersLabel(telling, sheet, act) : pickLabel(telling, sheet, act);
  const rivals = rivalsOf(act, acts).map(({ total }) => withMinus(total));
  return [
    rivals.length ? say('contest', { pick, total: withMinus(act.total), theirs: rivals.join(', ') }) : pick,
    act.healed && say('healed', { count: act.healed }),
    ...blows,
    act.hp && act.earned && say('bonus', { count: act.earned }),
  ]
    .filter(Boolean)
    .join(', ');
}

export function summaryOf(acts: Act[], sheets: Sheet[], telling: Telling): string[] {
  const { say, names } = telling;
  const line = ({ seat }: Act, facts: string): string => say('facts', { name: names[seat], facts });
  return [
    ...acts.map((act) => line(act, factsOf(act, acts, sheets[act.seat], telling))),
    ...acts.filter(({ hp }) => !hp).map((act) => line(act, `${say('lost', { count: act.taken })}, ${say('out')}`)),
  ];
}

export function diceOf(acts: Act[], { say, names }: Telling): string[] {
  const lines = acts.map(({ seat, sides, first = 0, face, bonus, penalty, total }) => {
    const terms = addedTerms([
      { name: say('term.earned'), value: bonus },
      { name: say('term.disarmed'), value: -penalty },
    ]);
    const sum = terms ? `${face}${terms} = ${withMinus(total)}` : face;
    return say('facts', { name: names[seat], facts: say(first ? 'rerolled' : 'die', { sides, first, sum }) });
  });
  return acts.some((act) => rivalsOf(act, acts).length) ? lines : [...lines, say('dice.idle')];
}
