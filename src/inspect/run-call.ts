import type { FightSetup } from '../core/fighter';
import { Mistake } from '../core/mistake';
import type { Options } from '../core/options';
import { checkEnding } from '../play/acts/end-fight';
import type { Call, FightCall } from '../play/call';
import { define } from '../play/define';
import { fighterOptions, idsOf, tablesOf } from '../play/definitions';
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
  /** Some of its arguments are known only in play, so this is a likeness of it. */
  guessed: boolean;
}

/** What a call came to. */
export interface Ran {
  /** One fight, or a tournament's first entrant against each other one. */
  fights: Staged[];
  warnings: string[];
  /** It was run without the values that are known only in play. */
  unsure: boolean;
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

function fightsOf(macro: string, call: FightCall, guessed: boolean): Staged[] {
  const { setup } = call;
  if (macro === 'fight') return [{ call, setup, guessed }];
  const [first, ...others] = setup.fighters;
  const withoutFirst = (options: Options): Options =>
    Object.fromEntries(Object.entries(options).filter(([keyword]) => keyword !== 'first'));
  return others.map((other) => ({
    call: { ...call, ids: [first.id, other.id], options: withoutFirst(call.options) },
    setup: { ...setup, options: withoutFirst(setup.options), fighters: [first, other] },
    guessed,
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
  const { raw, standIn, unknown } = fixArguments(written.raw, tablesOf(app)[macro], standIns);
  const call = tools.readCall(app, macro, raw);
  const ran: Ran = { fights: [], warnings: musicWarnings(call.options, story), unsure: standIn || unknown.length > 0 };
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
  return assuming(story, call.options.assume?.toString(), () => {
    if (!ran.unsure) {
      const checked = check(call);
      return { ...ran, fights: fightsOf(macro, checked, false), warnings: [...ran.warnings, ...checked.warnings] };
    }
    const fallback = isOpen ? attempt(() => check(call)) : check(call);
    // Where its variables already have values, those give the truer fight.
    const checked = attempt(() => check(tools.readCall(app, macro, written.raw))) ?? fallback;
    return { ...ran, fights: checked ? fightsOf(macro, checked, true) : [] };
  });
}
