import type { FightSetup } from '../../kernel/fighter';
import { Mistake } from '../../kernel/mistake';
import { unknownName } from '../../kernel/unknown-name';
import type { App } from '../../play/app';
import type { Call, FightCall } from '../../play/call';
import { gameOf } from '../../play/catalog';
import { castOf } from '../../play/describe-fight';
import { endingActions } from '../../play/fight/exits';
import { leaveEnding, waitingEnding } from '../../play/fight/past-fights';
import { buttonAction, type Show } from '../../play/outlet';
import { commonFightOptions } from '../../play/tables';
import { validateFight, warnAuthor } from '../../play/validate-fight';
import { arrive } from '../resuming/arrive';
import { boutSetup } from './bouts';
import { showTournament } from './show-tournament';

/**
 * Enough bouts to show a mistake now, and not in the final: the first entrant against each, and every pair with tactics
 * that may refuse an opponent.
 */
function trialBouts(app: App, field: FightSetup['fighters'], humans: number, { options }: Call): FightSetup[] {
  const bout = (seats: number[]): FightSetup =>
    boutSetup(app, { people: field, humans, seed: '', fought: 0 }, seats, options);
  const others = [...field.keys()].slice(1);
  const openers = others.map((entrant) => bout([0, entrant]));
  const mayRefuse = (entrant: number): boolean => Boolean(gameOf(app.catalog, openers[entrant - 1]).tactics[1].prepare);
  const pairs = others.flatMap((second) => others.slice(0, second - 1).map((first) => [first, second]));
  return [...openers, ...pairs.filter((pair) => pair.some(mayRefuse)).map(bout)];
}

/** Checks a `<<tournament>>` without starting it. Its `setup` lists every entrant. `answer` is for `rehearse`. */
export function checkTournament(app: App, call: Call, answer?: (question: string) => number): FightCall {
  const { ids, options } = call;
  const humans = Number(options.humans ?? commonFightOptions(app).humans.default);
  if (humans > ids.length) throw new Mistake(`humans is ${humans}, with only ${ids.length} entrants. Lower it.`);
  if (options.first && !ids.includes(String(options.first))) throw unknownName('entrant', String(options.first), ids);
  const fighters = castOf(app, ids, humans);
  const bouts = trialBouts(app, fighters, humans, call);
  const warnings = [...new Set(bouts.flatMap((bout) => validateFight(app, bout, answer)))];
  return { ...call, warnings, setup: { ...bouts[0], fighters, options: { ...bouts[0].options, humans } } };
}

export function openTournament(app: App, call: FightCall): Show {
  warnAuthor(app, call.options, call.warnings);
  const key = JSON.stringify([app.host.passageName(), 'tournament', call.setup.options.rules, ...call.ids]);
  const offersChoice = call.setup.options.resume === 'ask';
  return (outlet) => {
    const start = (): void =>
      arrive(app, outlet, {
        key,
        isTournament: true,
        offersChoice,
        show: () => showTournament(app, outlet, key, call),
      });
    const past = waitingEnding(app, key);
    if (!past) return start();
    const restart = { id: 'rematch', label: app.say('tournament.restart'), run: buttonAction(app, outlet, start) };
    const actions = endingActions(app, call, past, () => leaveEnding(app, key), restart);
    outlet.showMessage(past.headline, actions, { verdict: past.outcome });
  };
}
