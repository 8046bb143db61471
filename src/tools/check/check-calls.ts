import { asTag } from '../../flavor/circumstances';
import { getOwn } from '../../kernel/json';
import { factsOf, messageOf } from '../../kernel/mistake';
import type { Runner, Work } from '../../odds/slices';
import { define } from '../../play/define';
import { optionsOf } from '../../play/definitions';
import { fallbackRules } from '../../play/lineup';
import { isInit } from '../../twee/story';
import { attempt } from '../attempt';
import { likelyMeant, mistakeAt, sortFindings, warningAt, type Finding } from '../finding';
import { listed } from '../format';
import { withAssumedValues } from '../story/assume';
import { findCalls, type MacroCall } from '../story/find-calls';
import { scratchCopy, type RunningStory } from '../story/running-story';
import { runCall } from './run-call';
import type { StagedFight } from './stage-fights';
import { tryDefinition } from './try-definition';

/** Whether a complaint about an unknown id may be wrong, because the story makes such ids as it runs. */
type MayBeDefinedInPlay = (error: unknown, call: MacroCall) => boolean;

const API_CALL = /haymaker\.(\w+)\(\s*(?:["']([^"']+)["']\s*,|[^"'\s)])/g;

/** Defines all that the story defines anywhere, as any passage may come before any other. */
function declareAll(calls: readonly MacroCall[], story: RunningStory): MayBeDefinedInPlay {
  const { app, source } = story;
  const written = calls.flatMap((call) => (call.kind ? { call, kind: call.kind, id: call.id } : []));
  const scripted = Array.from(source.matchAll(API_CALL), ([, kind, id]) => ({ kind, id: id && asTag(id) }));
  const stock = Object.values(app.catalog[fallbackRules(app)].tags({})).flat();

  // One may build on another that is written further down. A faulty one is reported with its own passage.
  for (let progress = true; progress;) {
    progress = false;
    for (const { call, kind, id } of written) {
      const onlyChanges = !id || optionsOf(app, kind, id) || (kind === 'maneuver' && stock.includes(id));
      if (!onlyChanges && attempt(() => runCall(call, story)) && optionsOf(app, kind, id)) progress = true;
    }
  }
  // A faulty definition is one mistake, not one more in each fight.
  const made = [...written, ...scripted];
  for (const { kind, id } of made) {
    if (getOwn(app.kinds, kind) && id && !optionsOf(app, kind, id)) attempt(() => define(app, kind, id, {}));
  }

  // A story may form its party after a prologue.
  for (const call of calls)
    if (call.macro === 'party' && !app.defined.party?.party.members) attempt(() => runCall(call, story));

  const named = new Set(made.map(({ kind, id }) => `${kind} ${id}`));
  const computed = [...written.filter(({ call }) => /^\s*[$_`s]/.test(call.raw)), ...scripted.filter(({ id }) => !id)];
  return (error, call) => {
    const facts = factsOf(error);
    if (facts?.code !== 'unknown-name') return false;
    const { kind, typed, nearest } = facts;
    if (named.has(`${kind} ${typed}`) && !(call.kind === kind && call.id === typed)) return true;
    return computed.some((each) => each.kind === kind) && !likelyMeant(typed, nearest ? [nearest] : []);
  };
}

/** What a call threw. */
interface Failure {
  call: MacroCall;
  error: unknown;
}

/** Where in a call's arguments the word at fault stands, or -1. */
function faultIn({ raw }: MacroCall, error: unknown): number {
  const facts = factsOf(error);
  const word = facts && ('typed' in facts ? facts.typed : 'keyword' in facts ? facts.keyword : undefined);
  if (!word) return -1;
  return raw.search(new RegExp(`(?<![\\w-])${word.replace(/[^\w-]/g, '.')}(?![\\w-])`, 'i'));
}

/** The definition in which a mistake stands, if a fight came upon it there. */
function originOf({ call, error }: Failure, calls: readonly MacroCall[]): MacroCall {
  const { kind, id } = factsOf(error)?.definition ?? {};
  const definitions = calls.filter((each) => kind && each.kind === kind && each.id === id);
  // Of several that shape it, the likeliest is the last one before this call in its own passage.
  const near = definitions.filter(({ passage, offset }) => passage === call.passage && offset <= call.offset);
  const likeliest = [...near.reverse(), ...definitions];
  return likeliest.find((each) => faultIn(each, error) >= 0) ?? likeliest[0] ?? call;
}

/** Each failure as a mistake at the line that its author must fix. `unsure` calls were run without some options. */
export function locateFailures(
  failures: readonly Failure[],
  calls: readonly MacroCall[],
  unsure: ReadonlySet<MacroCall>,
  { source }: RunningStory,
): Finding[] {
  const addsRules = /\.add(Ruleset|Tactics)\(/.test(source);
  const traced = failures.map((failure) => ({ ...failure, origin: originOf(failure, calls) }));
  const causes = new Set(traced.filter(({ origin }) => origin.kind).map(({ error }) => messageOf(error)));
  return traced.flatMap(({ origin, error }) => {
    const facts = factsOf(error);
    // A fight that fails only because of a faulty definition has nothing of its own to fix.
    if (!origin.kind && causes.has(messageOf(error))) return [];
    if (facts?.definition && facts.code === 'other' && unsure.has(origin)) return [];
    const { passage, offset, typed, raw } = origin;
    const spot = { passage, offset: offset + `<<${typed}`.length + Math.max(0, faultIn(origin, error)) };
    const mayComeOfMissing = addsRules && /\b(rules|tactics)\b/.test(raw);
    return { ...mistakeAt(spot, `<<${typed}>>: ${messageOf(error)}`), mayComeOfMissing };
  });
}

export interface StoryFight extends StagedFight {
  /** Where it is written. */
  written: MacroCall;
  /** The story with the definitions that this fight finds, and the values that it assumes. */
  story: RunningStory;
}

export interface CheckedCalls {
  /** Every use of a Haymaker macro. */
  calls: MacroCall[];
  findings: Finding[];
  fights: StoryFight[];
  /** The story with all that it defines anywhere. */
  declared: RunningStory;
  /** The rules that the story's fights may be under. */
  rules: string[];
  mayBeDefinedInPlay: MayBeDefinedInPlay;
}

/** Where a variable names the rules, or there is no fight yet, any of them may be meant. */
function rulesInUse({ app, source }: RunningStory, seen: ReadonlySet<string>): string[] {
  const all = Object.keys(app.catalog);
  if (!seen.size || /\brules\s+([$_`]|setup\b|settings\b)/.test(source)) return all;
  const named = Array.from(source.matchAll(/\brules["']?:?\s*\\?["'“‘]([\w-]+)/g), ([, id]) => id.toLowerCase());
  return all.filter((id) => named.includes(id) || seen.has(id));
}

/** Checks every Haymaker macro in every passage, or `only` in some, and gathers the story's fights. The story is left as it was. */
export function* checkCalls(running: RunningStory, only?: readonly string[]): Work<CheckedCalls> {
  const declared = scratchCopy(running);
  const calls = findCalls(declared);
  const mayBeDefinedInPlay = declareAll(calls, declared);
  const fights: StoryFight[] = [];
  const warnings: Finding[] = [];
  const failures: Failure[] = [];
  const unsure = new Set<MacroCall>();
  const seenRules = new Set<string>();
  const defining = new Map<MacroCall, RunningStory>();
  const noteFailure = (call: MacroCall, work: () => void): void => {
    try {
      work();
    } catch (error) {
      if (!mayBeDefinedInPlay(error, call)) failures.push({ call, error });
    }
  };

  // The definitions that stand above a call in its passage, and those of their values that were left out.
  let above = { story: declared, leftOut: new Array<string>() };
  for (const [place, call] of calls.entries()) {
    if (only && !only.includes(call.passage.name)) continue;
    if (call.passage !== calls[place - 1]?.passage) above = { story: declared, leftOut: [] };
    const { leftOut } = above;
    const story = scratchCopy(above.story);
    noteFailure(call, () => {
      const result = runCall(call, story, (rules) => seenRules.add(rules));
      const gaps = leftOut.length ? [`Left out of its passage's definitions: ${listed(leftOut)}.`] : [];
      for (const fight of result.fights) {
        const assumed = withAssumedValues(story, fight.call.options.assume?.toString());
        fights.push({ ...fight, caveats: [...fight.caveats, ...gaps], written: call, story: assumed });
      }
      warnings.push(...result.warnings.map((warning) => warningAt(call, `<<${call.typed}>>: ${warning}`)));
      if (result.unsure) unsure.add(call);
      if (!call.kind) return;
      defining.set(call, story);
      leftOut.push(...result.varying);
    });
    if (!call.nested && !isInit(call.passage)) above.story = story;
    yield 0;
  }

  const rules = rulesInUse(declared, seenRules);
  for (const [call, story] of defining) {
    noteFailure(call, () => tryDefinition(story, call, rules));
    yield 0;
  }
  return {
    calls,
    findings: [...warnings, ...locateFailures(failures, calls, unsure, declared)],
    fights,
    declared,
    rules,
    mayBeDefinedInPlay,
  };
}

/** Every fight that the story stages, or `only` some passages do, and the mistakes that may have kept others from being found. */
export function readFights(
  story: RunningStory,
  run: Runner,
  only?: readonly string[],
): { fights: StoryFight[]; mistakes: Finding[] } {
  const { fights, findings } = run('Reading the story', checkCalls(story, only));
  return { fights, mistakes: sortFindings(findings.filter(({ severity }) => severity === 'mistake')) };
}
