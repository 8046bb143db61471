/** For the odds: notes how a run first comes to each fight that is sought. */
import type { FightSetup } from '../../../kernel/fighter';
import { copy } from '../../../kernel/json';
import type { App } from '../../../play/app';
import type { Lineup, Module } from '../../../play/module';
import { attempt } from '../../attempt';
import { savedVariables } from '../../story/saved-variables';
import type { Journal } from '../journal';
import type { Meeting, Search } from '../run-record';
import type { StoryNames } from '../page/watch-page';

/** Code whose value may not follow from the story's variables. */
const BEYOND_VARIABLES = /\w\(|\b(setup|settings|_\w+)\b/;

/** `nobr` changes the spaces in a macro. */
export const plainArguments = (raw: string): string => raw.replace(/\s+/g, ' ').trim();

/** Calls `listen` with the arguments of each `<<fight>>` and `<<tournament>>`, as written, just before it runs. */
export function beforeFightMacros({ host }: App, listen: (raw: string) => void): void {
  for (const name of ['fight', 'tournament']) {
    const macro: { handler?(): void } = Object(host.evaluate(`Macro.get('haymaker-${name}')`));
    const { handler } = macro;
    macro.handler = function (this: { args: { raw: string } }): void {
      listen(plainArguments(this.args.raw));
      handler?.call(this);
    };
  }
}

export function watchMeetings(app: App, names: StoryNames, document: Document, journal: Journal, search: Search): void {
  const { host } = app;
  const meetings: Meeting[] = (journal.run.meetings = []);
  const known = new Set<string>();
  let raw = '';
  let call: (Lineup & { macro: string }) | undefined;
  let starting: Meeting | undefined;
  beforeFightMacros(app, (written) => (raw = written));

  const { noteCall }: { noteCall(slot: string, note: typeof call): void } = Object(host);
  Object.assign(host, { noteCall: (slot: string, note: typeof call) => noteCall(slot, (call = note)) });
  const { evaluate } = host;
  host.evaluate = (code) => {
    const value = evaluate(code);
    if (starting && BEYOND_VARIABLES.test(code) && value !== Object(value)) starting.values[code] = value;
    return value;
  };
  let lastNews = 0;
  const seen = new Set<string>();
  names.jQuery(document).on(':passagestart', () => {
    const { passage } = journal;
    const code = search.fights.find((fight) => fight.passage === passage)?.code;
    if (code && !seen.has(passage)) attempt(() => evaluate(code));
    if (!seen.has(passage) && search.bearing.includes(passage)) lastNews = journal.run.fights.length;
    seen.add(passage);
  });

  function meetingFor({ fighters, options: { meets } }: FightSetup): Meeting | undefined {
    const { passage } = journal;
    if (!call || !search.fights.some((fight) => fight.raw === raw)) return undefined;
    const foes = fighters.filter(({ side }, seat) => side ?? seat).map(({ id }) => id);
    const key = JSON.stringify([passage, raw, call.macro === 'fight' && (meets ?? foes)]);
    const variables = !known.has(key) && attempt(() => savedVariables(app));
    if (!variables) return undefined;
    known.add(key);
    const options = { ...call.options, ...(meets && { scene: call.options.scene ?? call.options.meets, meets }) };
    const lineup = copy({ ids: call.ids, options });
    return { passage, raw, lineup, variables, values: {}, fight: journal.run.fights.length };
  }

  const isMet = ({ passage, raw: written, isOpen }: Search['fights'][number]): boolean =>
    !isOpen && meetings.some((meeting) => meeting.passage === passage && meeting.raw === written);
  const hooks: Module<App> = {
    fightBegins: (_app, _ruleset, setup) => ((starting = meetingFor(setup)), {}),
    fightMoves(_app, fight) {
      const { length } = journal.run.fights;
      if (starting) {
        meetings.push(starting);
        lastNews = length;
      }
      const isIdle = meetings.length > 0 && length - lastNews > (search.patience ?? Infinity);
      if (isIdle || (starting && search.fights.every(isMet))) journal.giveUp('steps');
      starting = undefined;
      return fight;
    },
  };
  // Ahead of the others, which note in the save that the fight has begun.
  app.modules = [hooks, ...app.modules];
}
