/** Picks the modules that a story needs. A wrong guess may only make the pack larger. */
import { getOwn } from '../kernel/json';
import { choice, tryValue } from '../kernel/options';
import { withoutPack } from '../twee/pack-markers';
import type { Passage, Story } from '../twee/story';
import { readStoryData } from '../twee/story-data';
import { linkPack, type Kit, type ModuleSummary } from './link';
import { readUsage, type Usage } from './read-usage';

type Test = (module: ModuleSummary) => unknown;

const parentOf = ({ id }: ModuleSummary): string => id.split('/')[0];

function takes({ options }: ModuleSummary, macro: string, keyword: string, value: string | undefined): boolean {
  const spec = getOwn(options[macro] ?? {}, keyword);
  return (
    !!spec && (value === undefined || [spec, ...(spec.or ?? [])].some((each) => tryValue(each, value) !== undefined))
  );
}

/** Undefined where it cannot be sure. */
function neededBy(
  { calls, flavorTags, mayRewordLines }: Usage,
  modules: ModuleSummary[],
  hasOwnRules: boolean = false,
): Set<ModuleSummary> | undefined {
  if (!calls) return undefined;
  const picked = new Set<ModuleSummary>();
  const fightMacros = ['fight', ...modules.flatMap((module) => module.fightMacros)];

  function pick(module: ModuleSummary): void {
    if (picked.has(module)) return;
    picked.add(module);
    modules.filter(({ id }) => id === parentOf(module) || module.needs.includes(id)).forEach(pick);
  }

  /** False if no module passes. A game is much the larger, so any other module that passes will do instead. */
  function pickFor(passes: Test): boolean {
    if ([...picked].some(passes) || modules.every(passes)) return true;
    const passing = modules.filter(passes);
    const small = passing.filter(({ rules }) => !rules.length);
    (small.length ? small : passing).forEach(pick);
    return passing.length > 0;
  }

  const written = calls.map(({ macro, raw }) => `${macro} ${raw}`);

  function pickBySigns(): void {
    for (const module of modules) {
      const { id, signs, signsCountWith = id === parentOf(module) ? undefined : [parentOf(module)] } = module;
      const counts = !signsCountWith || [...picked].some((other) => signsCountWith.includes(other.id));
      const pattern = signs && counts && new RegExp(signs, 'is');
      if (pattern && written.some((call) => pattern.test(call))) pick(module);
    }
  }

  for (const { macro, options, isSided } of calls) {
    pickFor(({ macros }) => macros.includes(macro));
    const { rules } = options;
    if (!('rules' in options)) {
      if (fightMacros.includes(macro)) pickFor(({ defaultRules }) => defaultRules[isSided ? 'sided' : 'plain']);
    } else if (rules === undefined) return undefined;
    else if (
      !pickFor((module) => tryValue(choice(module.rules), rules)) &&
      !hasOwnRules &&
      !calls.some(({ id }) => id === rules)
    )
      return undefined;
  }
  pickBySigns();

  for (const { macro, id = '', options } of calls) {
    const table = fightMacros.includes(macro) ? 'fight' : macro;
    for (const [keyword, value] of Object.entries(options).filter(([keyword]) => keyword !== 'rules')) {
      if (keyword === 'tactics' && !pickFor(({ tactics }) => tactics.includes(value?.toLowerCase() ?? '')))
        return undefined;
      // A keyword that no module has may be a stat of the story's own. A value that none takes is told best by them all.
      const isKnown = modules.some((module) => takes(module, table, keyword, undefined));
      if (isKnown && !pickFor((module) => takes(module, table, keyword, value))) return undefined;
    }
    // It may change a game's stock maneuver, and mean nothing to any other.
    if (macro === 'maneuver') modules.filter(({ tags }) => tags.includes(id)).forEach(pick);
  }

  if (flavorTags.length || mayRewordLines) pickFor(({ isForFlavor }) => isForFlavor);
  // A game's tag is a condition under any rules. Without that game it would be a writer's own label, and always fit.
  const games = [...picked].filter(({ rules }) => rules.length);
  const foreignTags = flavorTags.filter((tag) => !games.every(({ tags }) => tags.includes(tag)));
  modules.filter(({ tags }) => foreignTags.some((tag) => tags.includes(tag))).forEach(pick);

  pickBySigns();
  return picked;
}

export interface PickOptions {
  test?: boolean;
  /** The page will have scripts that are not among the story's passages. */
  hasOtherScripts?: boolean;
}

const usageOf = (kit: Kit, passages: Passage[]): Usage =>
  readUsage(passages, [...new Set(kit.modules.flatMap(({ options }) => Object.keys(options)))]);

export function pickModules(kit: Kit, story: Story, { test, hasOtherScripts }: PickOptions = {}): ModuleSummary[] {
  const usage = usageOf(kit, story.passages);
  if (test || usage.mayNeedTools || readStoryData(story).options.includes('debug')) return kit.modules;
  const forReaders = kit.modules.filter(({ isForWriters }) => !isForWriters);
  const needed = !hasOtherScripts && neededBy(usage, forReaders);
  return needed ? [...needed] : forReaders;
}

/** The pack for a story's readers. */
export function packFor(kit: Kit, story: Story, options?: PickOptions): string {
  const picked = pickModules(kit, story, options);
  return linkPack(kit, (module) => picked.includes(module));
}

/** The keys of the strings that a story cannot show. Its page may carry more, as in test mode or with a ruleset of its own. */
export function unusedStrings(kit: Kit, story: Story): string[] {
  const source = story.passages.map(({ text }) => withoutPack(text)).join('\n');
  const passages = story.passages.map((each) => ({ ...each, text: each.text.replaceAll('.haymaker.addRuleset', '') }));
  const picked = neededBy(
    { ...usageOf(kit, passages), mayRewordLines: false },
    kit.modules,
    source.includes('.haymaker.addRuleset'),
  );
  // Even where the text does not show all, a game that is nobody's default must be named somewhere.
  const isUnnamed = ({ rules, defaultRules }: ModuleSummary): boolean =>
    rules.length > 0 &&
    !Object.keys(defaultRules).length &&
    !new RegExp(`\\b(${rules.join('|')})\\b(?!\\.)`, 'i').test(source);
  const isUsed = (module: ModuleSummary): boolean => picked?.has(module) ?? !isUnnamed(module);
  const used = new Set(kit.modules.filter(isUsed).flatMap(({ strings }) => strings));
  return kit.modules.flatMap(({ strings }) => strings).filter((key) => !used.has(key));
}
