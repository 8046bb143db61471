import { factsOf, Mistake } from '../../kernel/mistake';
import type { Options } from '../../kernel/options';
import { keywordsNeedingFight } from '../../modules/acts/affect';
import { outOfFight, rulesFor } from '../../modules/acts/between-fights';
import { checkEnding } from '../../modules/acts/end-fight';
import type { Call } from '../../play/call';
import { define } from '../../play/define';
import { fighterOptions, idsOf, optionsOf, tablesOf } from '../../play/definitions';
import { checkFight } from '../../play/fight/open-fight';
import { entrantsOf, usualRules } from '../../play/lineup';
import { attempt } from '../attempt';
import { withPlaceholders } from '../story/assume';
import type { MacroCall } from '../story/find-calls';
import { fixArguments } from '../story/fixed-arguments';
import type { RunningStory } from '../story/running-story';
import { stageFights, type StagedFight } from './stage-fights';

/** Tries the formulas and names of an `<<affect>>` or a `<<skillcheck>>` on its fighter, and keeps nothing. */
export function tryAct(macro: string, { ids: [named], options }: Call, story: RunningStory): void {
  const { app } = withPlaceholders(story);
  // In a fight, the second rat is "rat-2".
  const id = optionsOf(app, 'fighter', named) ? named : named.replace(/-\d+$/, '');
  fighterOptions(app, id);
  const ruleset = rulesFor(app, id, options);
  // A faulty fighter is reported where they are defined.
  if (!ruleset.storyActs || !attempt(() => outOfFight(app, id, ruleset, {}, 'trial'))) return;
  const untried = [...keywordsNeedingFight(app), 'rules'];
  const effects = Object.fromEntries(Object.entries(options).filter(([keyword]) => !untried.includes(keyword)));
  try {
    if (macro === 'affect') outOfFight(app, id, ruleset, effects, 'trial').affect();
    else if (options.test !== undefined) outOfFight(app, id, ruleset, options, 'trial').test(app.say);
  } catch (error) {
    // The story's values may be quite other by then.
    if (factsOf(error)?.code === 'unknown-name' || !/\$|setup\./.test(Object.values(effects).join())) throw error;
  }
}

/** What a call came to. */
export interface CallResult {
  /** One fight, or a tournament's first entrant against each other one. */
  fights: StagedFight[];
  warnings: string[];
  /** It was run without the values that are known only in play. */
  unsure: boolean;
  /** Those of the values that may bear on a fight. */
  varying: string[];
}

/** Takes the place of an id that a variable holds. */
const STAND_IN = 'someone';

const isPath = (reference: string): boolean => /[./:\\]/.test(reference);

function runDefinition(kind: string, macro: string, { ids: [id], options }: Call, { app, tools }: RunningStory): void {
  define(app, kind, id, macro === kind ? options : {});
  const { portrait } = options;
  if (typeof portrait === 'string' && !isPath(portrait) && !tools.hasPassage(portrait)) {
    throw new Mistake(`portrait: There is no image passage "${portrait}". Add one, or give a path or URL.`);
  }
}

function musicWarnings({ music }: Options, { app, source }: RunningStory): string[] {
  const mayBeAddedLater = source.includes('tracks.add(') || source.includes(`<<cacheaudio "${music}"`);
  const missing = music && !mayBeAddedLater && !app.host.hasTrack(String(music));
  return missing ? [`There is no audio track "${music}". Add it with <<cacheaudio>>.`] : [];
}

/** Runs a call through the pack's own code, short of showing anything. It throws what the macro would. */
export function runCall(written: MacroCall, story: RunningStory, sawRules?: (rules: string) => void): CallResult {
  const { macro } = written;
  const { app, tools } = story;
  const kind = written.kind;
  const standIns = [...(kind ? [] : idsOf(app, 'fighter').slice(0, 3)), STAND_IN];
  const fixed = fixArguments(written.raw, tablesOf(app)[macro], standIns);
  const { raw, standIn, unknown, varying } = fixed;
  const call = tools.readCall(app, macro, raw);
  const unsure = standIn || unknown.length > 0;
  const ran: CallResult = { fights: [], warnings: musicWarnings(call.options, story), unsure, varying };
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
  const start = macro === 'fight' ? checkFight : app.macros[macro].checkFights;
  if (start) sawRules?.(String(call.options.rules ?? usualRules(app, call.ids)));
  for (const { id } of entrantsOf(call.ids)) if (id !== STAND_IN || !standIn) fighterOptions(app, id);
  if (!start) return ran;
  const { fights, warnings } = stageFights({ macro, start, call, fixed, isOpen }, story);
  return { ...ran, fights, warnings: [...ran.warnings, ...warnings] };
}
