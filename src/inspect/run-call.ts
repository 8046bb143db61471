import type { FightSetup } from '../core/fighter';
import { messageOf, Mistake } from '../core/mistake';
import type { Options } from '../core/options';
import { listed } from '../odds/format';
import { checkEnding } from '../play/acts/end-fight';
import type { Call, FightCall } from '../play/call';
import { define } from '../play/define';
import { fighterOptions, idsOf, optionsOf, tablesOf } from '../play/definitions';
import { checkFight } from '../play/fight/open-fight';
import type { Kind } from '../play/kinds';
import { entrantsOf, usualRules } from '../play/lineup';
import { hopefulAnswer } from '../play/rehearse';
import { checkTournament } from '../play/tournament/open-tournament';
import { assuming, hopeful } from './assume';
import { attempt } from './attempt';
import { kindOf, type MacroCall } from './find-calls';
import { fixArguments } from './fixed-arguments';
import type { RunningStory } from './running-story';
import { tryAct } from './try-act';

/** A fight that a call would start. */
export interface Staged {
  call: Call;
  setup: FightSetup;
  /** What was taken for its arguments that are known only in play, a sentence each. */
  caveats: string[];
  /** Why this only stands in for the fight, and so serves to check flavor but gives no odds. */
  standsIn?: string;
}

/** What a call came to. */
export interface Ran {
  /** One fight, or a tournament's first entrant against each other one. */
  fights: Staged[];
  warnings: string[];
  /** It was run without the values that are known only in play. */
  unsure: boolean;
  /** Those of the values that may bear on a fight. */
  varying: string[];
}

/** Takes the place of an id that a variable holds. */
const STAND_IN = 'someone';

/** The macros that start fights, and what checks each without starting it. */
const STARTERS: Record<string, typeof checkFight | undefined> = { fight: checkFight, tournament: checkTournament };

const isPath = (reference: string): boolean => /[./:\\]/.test(reference);

function runDefinition(kind: Kind, macro: string, { ids: [id], options }: Call, { app, tools }: RunningStory): void {
  define(app, kind, id, macro === kind ? options : {});
  const { portrait } = options;
  if (typeof portrait === 'string' && !isPath(portrait) && !tools.hasPassage(portrait)) {
    throw new Mistake(`portrait: There is no image passage "${portrait}". Add one, or give a path or URL.`);
  }
}

function fightsOf(macro: string, call: FightCall, doubts: Pick<Staged, 'caveats' | 'standsIn'>): Staged[] {
  const { setup } = call;
  if (macro === 'fight') return [{ call, setup, ...doubts }];
  const [first, ...others] = setup.fighters;
  const withoutFirst = (options: Options): Options =>
    Object.fromEntries(Object.entries(options).filter(([keyword]) => keyword !== 'first'));
  return others.map((other) => ({
    call: { ...call, ids: [first.id, other.id], options: withoutFirst(call.options) },
    setup: { ...setup, options: withoutFirst(setup.options), fighters: [first, other] },
    ...doubts,
  }));
}

function musicWarnings({ music }: Options, { app, source }: RunningStory): string[] {
  const mayBeAddedLater = source.includes('tracks.add(') || source.includes(`<<cacheaudio "${music}"`);
  const missing = music && !mayBeAddedLater && !app.host.hasTrack(String(music));
  return missing ? [`There is no audio track "${music}". Add it with <<cacheaudio>>.`] : [];
}

/** Runs a call through the pack's own code, short of showing anything. It throws what the macro would. */
export function runCall(written: MacroCall, story: RunningStory, sawRules?: (rules: string) => void): Ran {
  const { macro } = written;
  const { app, tools } = story;
  const kind = kindOf(written);
  const standIns = [...(kind ? [] : idsOf(app, 'fighter').slice(0, 3)), STAND_IN];
  const { raw, standIn, unknown, varying } = fixArguments(written.raw, tablesOf(app)[macro], standIns);
  const call = tools.readCall(app, macro, raw);
  const unsure = standIn || unknown.length > 0;
  const ran: Ran = { fights: [], warnings: musicWarnings(call.options, story), unsure, varying };
  // These decide what the other options mean.
  const isOpen = standIn || unknown.includes('rules') || unknown.includes('kind');

  if (kind) {
    if (kind === 'fighter' || !isOpen) runDefinition(kind, macro, call, story);
    return ran;
  }
  if (macro === 'affect' || macro === 'skillcheck') {
    if (!standIn) tryAct(macro, call, story);
    return ran;
  }
  if (macro === 'endfight') {
    if (!standIn) checkEnding(call.ids[0], call.options);
    return ran;
  }
  const start = STARTERS[macro];
  if (start) sawRules?.(String(call.options.rules ?? usualRules(call.ids)));
  for (const { id } of entrantsOf(call.ids)) if (id !== STAND_IN || !standIn) fighterOptions(app, id);
  if (!start) return ran;
  const checkIn = (within: RunningStory, read: Call): FightCall =>
    start(within.app, read, (question) => hopefulAnswer(app, question));
  // A Health may be a variable that the story has yet to set.
  const check = (read: Call): FightCall => attempt(() => checkIn(story, read)) ?? checkIn(hopeful(story), read);
  const assume = call.options.assume?.toString();
  const staging = (checked: FightCall, caveats: string[] = []): Ran => ({
    ...ran,
    fights: fightsOf(macro, checked, { caveats }),
    warnings: [...ran.warnings, ...checked.warnings],
  });
  return assuming(story, assume, () => {
    if (!unsure) return staging(check(call));
    const fallback = isOpen ? attempt(() => check(call)) : check(call);
    const named = listed(varying);
    const moment = assume ? "by the fight's assume" : 'as the story starts';
    // Where its variables already have values, those give the truer fight.
    const read = attempt(() => tools.readCall(app, macro, written.raw));
    let standsIn = `It depends on ${named}, known only in play. Give it an assume, as in assume "$foe to 'rat'".`;
    const warnings = [...ran.warnings];
    // A story may start with an empty list, or a word such as "none", where the fighters are to be.
    const isCast = ({ ids }: Call): boolean =>
      ids.length >= call.ids.length && entrantsOf(ids).every(({ id }) => optionsOf(app, 'fighter', id));
    if (read && (assume || isCast(read))) {
      try {
        return staging(check(read), named ? [`Read ${moment}: ${named}.`] : []);
      } catch (error) {
        const fix = assume ? '' : ' If that is other by the time of the fight, say so with assume.';
        standsIn = `With ${named || 'its variables'} read ${moment}: ${messageOf(error)}${fix}`;
        warnings.push(standsIn);
      }
    }
    const caveats = named ? [`Left out, as it is known only in play: ${named}.`] : [];
    const doubts = isOpen ? { caveats: [], standsIn } : { caveats };
    return { ...ran, warnings, fights: fallback ? fightsOf(macro, fallback, doubts) : [] };
  });
}
