import { Mistake } from '../src/core/mistake';
import { unknownName } from '../src/core/nearest';
import { readArguments } from './arguments';
import { castOf, rehearse } from './describe-fight';
import type { FightCall } from './fight';
import { checkPassages } from './fight/exits';
import { stage } from './fight/stage';
import { warnAuthor } from './fight/warn-author';
import { passageName } from './host';
import type { MacroContext } from './host-types';
import { catalog } from './registry';
import { macroTables } from './tables';
import { boutSetup } from './tournament/bouts';
import { tournamentShow } from './tournament/show-tournament';

/** Checks a `<<tournament>>` without starting it. Its `setup` lists every entrant. */
export function readTournament(raw: string): FightCall {
  const table = macroTables(catalog).tournament;
  const call = readArguments(raw, table);
  const { ids, options } = call;
  checkPassages(call, table.options);
  const humans = Number(options.humans ?? table.options.humans.default);
  if (humans > ids.length) throw new Mistake(`humans is ${humans}, with only ${ids.length} entrants. Lower it.`);
  if (options.first && !ids.includes(String(options.first))) throw unknownName('entrant', String(options.first), ids);
  const people = castOf(ids, humans);
  // A mistake in any entrant should show now, not in the final.
  const bouts = ids
    .slice(1)
    .map((_, index) => boutSetup({ people, humans, seed: '', fought: 0 }, [0, index + 1], options));
  const warnings = [...new Set(bouts.flatMap(rehearse))];
  return { ...call, warnings, setup: { ...bouts[0], fighters: people, options: { ...bouts[0].options, humans } } };
}

export function tournament(context: MacroContext): void {
  stage(context, ['fight', 'tournament'], () => {
    const call = readTournament(context.args.raw);
    warnAuthor(call.options, call.warnings);
    return tournamentShow(JSON.stringify([passageName(), 'tournament', call.setup.options.rules, ...call.ids]), call);
  });
}
