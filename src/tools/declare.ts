import { DEFAULT_RULES } from '../catalog';
import { factsOf } from '../kernel/mistake';
import { slipFor } from './flavor/lint-tags';
import { asTag } from '../flavor/tags';
import { define } from '../play/define';
import { idsOf } from '../play/definitions';
import { isKind } from '../play/kinds';
import { attempt } from './attempt';
import { idOf, kindOf, type MacroCall } from './find-calls';
import { runCall } from './run-call';
import type { RunningStory } from './running-story';

/** Whether a complaint about an unknown id may be wrong, because the story makes such ids as it runs. */
export type Excuse = (error: unknown, call: MacroCall) => boolean;

const API_CALL = /haymaker\.(\w+)\(\s*(?:["']([^"']+)["']\s*,|[^"'\s)])/g;

/** Defines all that the story defines anywhere, as any passage may come before any other. */
export function declareAll(calls: readonly MacroCall[], story: RunningStory): Excuse {
  const { app, source } = story;
  const written = calls.flatMap((call) => {
    const kind = kindOf(call);
    return kind ? { call, kind, id: idOf(call), varies: /^\s*[$_`s]/.test(call.raw) } : [];
  });
  const scripted = Array.from(source.matchAll(API_CALL), ([, kind, id]) => ({
    kind,
    id: id && asTag(id),
    varies: !id,
  }));
  const stock = Object.values(app.catalog[DEFAULT_RULES].tags({})).flat();

  // One may build on another that is written further down. A faulty one is reported with its own passage.
  for (let progress = true; progress;) {
    progress = false;
    for (const { call, kind, id } of written) {
      const onlyChanges = !id || idsOf(app, kind).includes(id) || (kind === 'maneuver' && stock.includes(id));
      if (!onlyChanges && attempt(() => runCall(call, story)) && idsOf(app, kind).includes(id)) progress = true;
    }
  }
  // A faulty definition is one mistake, not one more in each fight.
  const made = [...written, ...scripted];
  for (const { kind, id } of made) {
    if (isKind(kind) && id && !idsOf(app, kind).includes(id)) attempt(() => define(app, kind, id, {}));
  }

  const named = new Set(made.map(({ kind, id }) => `${kind} ${id}`));
  const open = new Set(made.filter(({ varies }) => varies).map(({ kind }) => kind));
  return (error, call) => {
    const facts = factsOf(error);
    if (facts?.code !== 'unknown-name') return false;
    const { kind, typed, nearest } = facts;
    if (named.has(`${kind} ${typed}`) && !(kindOf(call) === kind && idOf(call) === typed)) return true;
    return open.has(kind) && !slipFor(typed, nearest ? [nearest] : []);
  };
}
