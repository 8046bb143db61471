import type { Seat } from '../../kernel/fighter';
import { progressOf, unspentLevels } from './levels';
import { finalProgress, outcome, placesOf } from './outcome';
import { sidesOf } from './powers';
import type { Config, State, View } from './types';

export function view(config: Config, state: State, seat: Seat | null): View {
  const { rules, levelling, alwaysAsk, sheets } = config;
  const ending = outcome(config, state);
  const places = placesOf(state);
  const own = state.secrets.find((secret) => secret.seat === seat);
  return {
    seat,
    turns: state.turns,
    phase: state.phase,
    over: !!ending,
    rules,
    levelling,
    alwaysAsk,
    fighters: state.fighters.map((fighter, i) => {
      const progress = ending ? finalProgress(config, state, ending, i) : progressOf(config, state, i);
      const unspent = unspentLevels(config, fighter, progress);
      return Object.assign({ sheet: sheets[i], progress, unspent, place: places[i] }, fighter);
    }),
    last: state.last,
    // The true size of the die would give away someone's Hinder.
    own: own ? { ...own, sides: sidesOf(rules, own.powers, []) } : null,
  };
}
