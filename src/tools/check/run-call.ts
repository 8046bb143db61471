import { isBuiltInSound } from '../../kernel/acting';
import { Mistake } from '../../kernel/mistake';
import type { Call } from '../../play/call';
import { define } from '../../play/define';
import { fighterOptions, idsOf, tablesOf } from '../../play/definitions';
import { checkFight } from '../../play/fight/open-fight';
import { entrantsOf, usualRules } from '../../play/lineup';
import { missingTrack } from '../../play/validate-fight';
import { withPlaceholders } from '../story/assume';
import type { MacroCall } from '../story/find-calls';
import { fixArguments } from '../story/fixed-arguments';
import { plainFights } from '../story/plain-fights';
import type { RunningStory } from '../story/running-story';
import { stageFights, type StagedFight } from './stage-fights';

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

function checkPictures(macro: string, { options }: Call, { app }: RunningStory): void {
  const table = tablesOf(app)[macro].options;
  for (const [keyword, image] of Object.entries(options)) {
    // A keyword that is read in two ways may be the story's own.
    const isPicture = table[keyword]?.type === 'image' && !table[keyword].or;
    if (!isPicture || typeof image !== 'string' || app.host.imageUrl(image) !== image) continue;
    const isPicturePassage = (name: string): boolean => app.host.imageUrl(name) !== name;
    // A picture in the story's folder becomes a passage, and is not left beside the page.
    const meant = [image.replace(/\.\w+$/, ''), image.toLowerCase()].find(isPicturePassage);
    if (meant || !isPath(image))
      throw new Mistake(
        `${keyword}: There is no image passage "${image}". ${meant ? `Write "${meant}".` : 'Add one, or give a path or URL.'}`,
      );
  }
}

function trackWarnings({ options: { music, sound } }: Call, macro: string, { app, source }: RunningStory): string[] {
  // On any other macro, `sound` is a flag.
  const track = String(
    (/^(maneuver|item|fighter)$/.test(macro) && !idsOf(app, 'stat').includes('sound') ? sound : music) ?? '',
  );
  const mayBeAddedLater = source.includes('tracks.add(') || source.includes(`<<cacheaudio "${track}"`);
  return mayBeAddedLater || (sound && isBuiltInSound(track)) ? [] : missingTrack(app, track);
}

/** Runs a call through the pack's own code, short of showing anything. It throws what the macro would. */
export function runCall(written: MacroCall, story: RunningStory, sawRules?: (rules: string) => void): CallResult {
  const { macro } = written;
  const { app, tools } = story;
  const kind = written.kind;
  const standIns = [...(kind ? [] : idsOf(app, 'fighter').slice(0, 3)), STAND_IN];
  const fixed = fixArguments(written.raw, tablesOf(app)[macro], standIns);
  const { raw, hasStandIn: standIn, unknown, varying } = fixed;
  const call = tools.readCall(app, macro, raw);
  const unsure = standIn || unknown.length > 0;
  const ran: CallResult = { fights: [], warnings: trackWarnings(call, macro, story), unsure, varying };
  // These decide what the other options mean.
  const isOpen = standIn || unknown.includes('rules') || unknown.includes('kind');

  if (kind && (kind === 'fighter' || !isOpen)) define(app, kind, call.ids[0], macro === kind ? call.options : {});
  checkPictures(macro, call, story);
  if (kind) return ran;
  const { check, checkFights } = app.macros[macro] ?? {};
  if (check) {
    if (!standIn) check(withPlaceholders(story).app, call);
    return ran;
  }
  const start = macro === 'fight' ? checkFight : checkFights;
  const [{ ids, options }] = plainFights(app, call);
  if (start) sawRules?.(String(options.rules ?? usualRules(app, ids)));
  for (const { id } of entrantsOf(ids)) if (id !== STAND_IN || !standIn) fighterOptions(app, id);
  if (!start) return ran;
  const { fights, warnings } = stageFights({ macro, start, call, fixed, isOpen }, story);
  return { ...ran, fights, warnings: [...ran.warnings, ...warnings] };
}
