/** The tactics that follow a fighter's list of maneuvers. */
import { register } from '../../play/app';
import type { Packing } from '../../play/module';
import { avoidingWaste, weighOptions, type Decision } from './tactics';
import { repertoire } from './turn/usable';

/** Takes the first usable maneuver that follows `after` in its user's list, going round. */
function firstUsable(decision: Decision, after: string): number[] {
  const { book, state, seat, choices } = decision;
  const usable = choices.flatMap((choice) => choice?.maneuver ?? []);
  const all = repertoire(book, state, state.fighters[seat]);
  const start = all.findIndex(({ id }) => id === after) + 1;
  const wanted = [...all.slice(start), ...all, ...usable].find((maneuver) => usable.includes(maneuver));
  return weighOptions(decision, (maneuver) => Number(maneuver === wanted));
}

export const inOrder = avoidingWaste((decision) => firstUsable(decision, ''));

export const cycle = avoidingWaste((decision) =>
  firstUsable(decision, decision.state.fighters[decision.seat].lastUsed),
);

export default register({
  extendRuleset: ({ engine, tactics }) => engine && { tactics: { ...tactics, 'in-order': inOrder, cycle } },
});

export const packing: Packing = { pastedIn: ['battles'], signs: /\b(in-order|cycle)\b/ };
