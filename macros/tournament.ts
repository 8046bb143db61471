import { gameOf } from '../src/catalog';
import type { FightSetup } from '../src/core/fighter';
import { Mistake } from '../src/core/mistake';
import { unknownName } from '../src/core/nearest';
import { readCall, type Call } from './arguments';
import { castOf } from './describe-fight';
import type { FightCall } from './fight';
import { stage } from './fight/stage';
import { warnAuthor } from './fight/warn-author';
import { passageName } from './host';
import type { MacroContext } from './host-types';
import { catalog } from './registry';
import { rehearse } from './rehearse';
import { commonFightOptions } from './tables';
import { boutSetup } from './tournament/bouts';
import { showTournament } from './tournament/show-tournament';

/**
 * Enough bouts to show a mistake now, and not in the final: the first entrant against each, and every pair with tactics
 * that may refuse an opponent.
 */
function trialBouts(field: FightSetup['fighters'], humans: number, { options }: Call): FightSetup[] {
  const bout = (seats: number[]): FightSetup =>
    boutSetup({ people: field, humans, seed: '', fought: 0 }, seats, options);
  const others = [...field.keys()].slice(1);
  const openers = others.map((entrant) => bout([0, entrant]));
  const mayRefuse = (entrant: number): boolean => Boolean(gameOf(catalog, openers[entrant - 1]).tactics[1].prepare);
  const pairs = others.flatMap((second) => others.slice(0, second - 1).map((first) => [first, second]));
  return [...openers, ...pairs.filter((pair) => pair.some(mayRefuse)).map(bout)];
}

/** Checks a `<<tournament>>` without starting it. Its `setup` lists every entrant. `answer` is for `rehearse`. */
export function checkTournament(call: Call, answer?: (question: string) => number): FightCall {
  const { ids, options } = call;
  const humans = Number(options.humans ?? commonFightOptions(catalog).humans.default);
  if (humans > ids.length) throw new Mistake(`humans is ${humans}, with only ${ids.length} entrants. Lower it.`);
  if (options.first && !ids.includes(String(options.first))) throw unknownName('entrant', String(options.first), ids);
  const fighters = castOf(ids, humans);
  const bouts = trialBouts(fighters, humans, call);
  const warnings = [...new Set(bouts.flatMap((bout) => rehearse(bout, answer)))];
  return { ...call, warnings, setup: { ...bouts[0], fighters, options: { ...bouts[0].options, humans } } };
}

export function tournament(context: MacroContext): void {
  const written = readCall('tournament', context.args.raw);
  stage(context, written, ['fight', 'tournament'], () => {
    const call = checkTournament(written);
    warnAuthor(call.options, call.warnings);
    const key = JSON.stringify([passageName(), 'tournament', call.setup.options.rules, ...call.ids]);
    return (place) => showTournament(place, key, call);
  });
}
