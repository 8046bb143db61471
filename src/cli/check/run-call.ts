import type { FightSetup } from '../../core/fighter';
import { Mistake } from '../../core/mistake';
import type { Options } from '../../core/options';
import type { MacroCall } from './find-calls';
import { fixArguments } from './fixed-arguments';
import type { RunningStory } from './running-story';

/** What a call came to. */
export interface Ran {
  /** The fights it would start: one, or a tournament's first entrant against each other one. */
  setups: FightSetup[];
  warnings: string[];
}

/** Takes the place of an id that a variable holds. */
export const STAND_IN = 'someone';

export const isDefinition = ({ macro }: MacroCall): boolean => /^(fighter|createfighter|maneuver)$/.test(macro);

const isPath = (reference: string): boolean => /[./:\\]/.test(reference);

function define(macro: string, id: string, options: Options, { api, tools, sugarcube }: RunningStory): void {
  if (macro === 'maneuver') return tools.defineManeuver(id, options);
  tools.defineFighter(id, macro === 'fighter' ? options : {});
  // In play these show only when the fight starts, far from where they were typed.
  if (options.attacks || options.defenses) api.describe([id, id]);
  const portrait = options.portrait as string | undefined;
  if (portrait && !isPath(portrait) && !sugarcube.Story.has(portrait)) {
    throw new Mistake(`portrait: There is no image passage "${portrait}". Add one, or give a path or URL.`);
  }
}

function rehearse(macro: string, raw: string, { tools }: RunningStory): Ran {
  const { setup, warnings } = macro === 'fight' ? tools.readFight(raw) : tools.readTournament(raw);
  if (macro === 'fight') return { setups: [setup], warnings };
  const [first, ...others] = setup.fighters;
  const options = Object.fromEntries(Object.entries(setup.options).filter(([keyword]) => keyword !== 'first'));
  return { setups: others.map((other) => ({ ...setup, options, fighters: [first, other] })), warnings };
}

function attempt(run: () => Ran): Ran | undefined {
  try {
    return run();
  } catch {
    return undefined;
  }
}

function musicWarnings({ music }: Options, { sugarcube, source }: RunningStory): string[] {
  const mayBeAddedLater = source.includes('tracks.add(') || source.includes(`<<cacheaudio "${music}"`);
  const missing = music && !mayBeAddedLater && !sugarcube.SimpleAudio.tracks.has(String(music));
  return missing ? [`There is no audio track "${music}". Add it with <<cacheaudio>>.`] : [];
}

/** Runs a call through the pack's own code, short of showing anything. It throws what the macro would. */
export function runCall(call: MacroCall, story: RunningStory): Ran {
  const { macro } = call;
  const { api, tools, tables } = story;
  const known = isDefinition(call) ? [] : tools.fighterIds();
  const { raw, standIn, unknown } = fixArguments(call.raw, tables[macro], [...known.slice(0, 3), STAND_IN]);
  const read = tools.readArguments(raw, tables[macro]);
  tools.checkPassages(read, tables[macro].options);
  const ran: Ran = { setups: [], warnings: musicWarnings(read.options, story) };
  // These decide what the other options mean.
  const unsure = standIn || unknown.includes('rules') || unknown.includes('kind');

  if (isDefinition(call)) {
    if (macro !== 'maneuver' || !unsure) define(macro, read.ids[0], read.options, story);
    return ran;
  }
  for (const id of read.ids) if (id !== STAND_IN || !standIn) api.fighter(id);
  if (macro !== 'fight' && macro !== 'tournament') return ran;
  if (!standIn && !unknown.length) {
    const { setups, warnings } = rehearse(macro, raw, story);
    return { setups, warnings: [...ran.warnings, ...warnings] };
  }
  const fallback = unsure ? attempt(() => rehearse(macro, raw, story)) : rehearse(macro, raw, story);
  // Where its variables already have values, those give the truer coverage.
  return { ...ran, setups: (attempt(() => rehearse(macro, call.raw, story)) ?? fallback)?.setups ?? [] };
}
