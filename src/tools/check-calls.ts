import { listed } from './format';
import { isInit } from '../twee/story-init';
import { assumed } from './assume';
import { declareAll, type Excuse } from './declare';
import { locate, type Failure } from './failures';
import { findCalls, idOf, kindOf, type MacroCall } from './find-calls';
import { warningAt, type Finding } from './finding';
import { runCall } from './run-call';
import { scratchOf, type RunningStory } from './running-story';
import type { Staged } from './stage-fights';
import { tryDefinition } from './try-definition';

export interface StoryFight extends Staged {
  /** Where it is written. */
  written: MacroCall;
  /** The story with the definitions that this fight finds, and the values that it assumes. */
  story: RunningStory;
}

export interface CheckedCalls {
  findings: Finding[];
  fights: StoryFight[];
  /** The story with all that it defines anywhere. */
  declared: RunningStory;
  /** The rules that the story's fights may be under. */
  rules: string[];
  isExcused: Excuse;
}

/** Where a variable names the rules, or there is no fight yet, any of them may be meant. */
function rulesInUse({ app, source }: RunningStory, seen: ReadonlySet<string>): string[] {
  const all = Object.keys(app.catalog);
  if (!seen.size || /\brules\s+([$_`]|setup\b|settings\b)/.test(source)) return all;
  const named = Array.from(source.matchAll(/\brules["']?:?\s*\\?["'“‘]([\w-]+)/g), ([, id]) => id.toLowerCase());
  return all.filter((id) => named.includes(id) || seen.has(id));
}

/** Checks every Haymaker macro in every passage, and gathers the story's fights. The story is left as it was. */
export function* checkCalls(running: RunningStory): Generator<unknown, CheckedCalls> {
  const declared = scratchOf(running);
  const byPassage = findCalls(declared);
  const isExcused = declareAll(byPassage.flat(), declared);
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
      if (!isExcused(error, call)) failures.push({ call, error });
    }
  };

  for (const calls of byPassage) {
    let before = declared;
    const leftOut: string[] = [];
    for (const call of calls) {
      const story = scratchOf(before);
      noteFailure(call, () => {
        const ran = runCall(call, story, (rules) => seenRules.add(rules));
        for (const fight of ran.fights) {
          const lacks = leftOut.length ? [`Left out of its passage's definitions: ${listed(leftOut)}.`] : [];
          fights.push({
            ...fight,
            caveats: [...fight.caveats, ...lacks],
            written: call,
            story: assumed(story, fight.call.options.assume?.toString()),
          });
        }
        warnings.push(...ran.warnings.map((warning) => warningAt(call, `<<${call.typed}>>: ${warning}`)));
        if (ran.unsure) unsure.add(call);
        if (kindOf(call)) defining.set(call, story);
        if (defining.has(call)) leftOut.push(...ran.varying);
      });
      if (!call.nested && !isInit(call.passage)) before = story;
      yield;
    }
  }

  const rules = rulesInUse(declared, seenRules);
  for (const [call, story] of defining) {
    const [kind, id] = [kindOf(call), idOf(call)];
    if (kind && id) yield noteFailure(call, () => tryDefinition(story, kind, id, rules));
  }
  return {
    findings: [...warnings, ...locate(failures, byPassage.flat(), unsure, declared)],
    fights,
    declared,
    rules,
    isExcused,
  };
}
