import { slipFor } from '../../flavor/lint-tags';
import { asTag } from '../../flavor/tags';
import type { MacroCall } from './find-calls';
import { isDefinition, runCall } from './run-call';
import type { RunningStory } from './running-story';

/** Whether a complaint about an unknown id may be wrong, because the story makes such ids as it runs. */
export type Excuse = (message: string, call: MacroCall) => boolean;

const API_CALL = /haymaker\.(fighter|maneuver)\(\s*(?:["']([^"']+)["']\s*,|[^"'\s])/g;
const UNKNOWN_ID = /^There is no (fighter|maneuver) "([^"]*)"\.(?: Did you mean "([^"]*)")?/;

const kindOf = ({ macro }: MacroCall): string => macro.replace('create', '');

function idOf({ raw }: MacroCall): string | undefined {
  return /^\s*["'“”‘]([^"'”“’]+)/.exec(raw)?.[1].trim().toLowerCase();
}

/** Defines each fighter and maneuver that the story defines anywhere, as any passage may come before any other. */
export function declareAll(calls: readonly MacroCall[], story: RunningStory): Excuse {
  const { tools, source } = story;
  const definitions = calls.filter(isDefinition);
  const made = [
    ...definitions.map((call) => ({ kind: kindOf(call), id: idOf(call), varies: /^\s*[$_`s]/.test(call.raw) })),
    ...Array.from(source.matchAll(API_CALL), ([, kind, id]) => ({ kind, id: id && asTag(id), varies: !id })),
  ];
  const known: Record<string, Set<string>> = {
    fighter: new Set(tools.fighterIds()),
    maneuver: new Set(Object.keys(tools.maneuvers())),
  };

  // One may be a copy of another that is written further down.
  for (let progress = true; progress;) {
    progress = false;
    for (const call of definitions) {
      const id = idOf(call);
      // Without a kind, `<<maneuver>>` only changes one.
      if (!id || known[kindOf(call)].has(id) || (call.macro === 'maneuver' && !/\bkind\b/i.test(call.raw))) continue;
      try {
        runCall(call, story);
        known[kindOf(call)].add(id);
        progress = true;
      } catch {
        // It is reported when its own passage is checked.
      }
    }
  }
  // A faulty definition is one mistake, not one more in each fight.
  const defined = new Set(tools.fighterIds());
  for (const { kind, id } of made) if (kind === 'fighter' && id && !defined.has(id)) tools.defineFighter(id, {});

  const named = new Set(made.map(({ kind, id }) => `${kind} ${id}`));
  const open = new Set(made.filter(({ varies }) => varies).map(({ kind }) => kind));
  return (message, call) => {
    const [, kind, id, guess] = UNKNOWN_ID.exec(message) ?? [];
    if (!kind || /first must name/.test(message)) return false;
    if (named.has(`${kind} ${id}`) && !(kindOf(call) === kind && idOf(call) === id)) return true;
    return open.has(kind) && !slipFor(id, guess ? [guess] : []);
  };
}
