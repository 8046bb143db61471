/**
 * Saves, reloads and Back return to the variables as they were on entering the passage, and run it again. Those must
 * stay as they are, or the passage's own `<<set>>` would apply twice. So what clicks change is kept beside them, as
 * the visit's replay, and laid on top once the passage has run.
 */
import { isRecord, withoutUndefined } from '../../core/json';
import type { Variables } from '../../play/host';
import { SAVE_VERSION } from '../../play/saving/format';
import { isFromNewerPack } from '../../play/saving/saved';
import type { Visit } from '../types';
import { patched, patchOf } from './patch';

export interface Replay {
  /** The variables that clicks have changed, `haymaker` among them. */
  names: string[];
  /** Their latest values. One that has been unset is missing. */
  values: Variables;
  /** By slot, the arguments of the fights that were shown. */
  calls?: Record<string, unknown>;
  /** The passage's own timers that have fired, and so count in `values`. */
  timers?: string[];
}

export const pick = (variables: Variables, names: Iterable<string>): Variables =>
  Object.fromEntries([...names].filter((name) => name in variables).map((name) => [name, variables[name]]));

/** The visit's own `$haymaker`, unless it is damaged or a newer pack's. */
export function entryOf({ variables: { haymaker } }: Visit): Variables | undefined {
  return isRecord(haymaker) && !isFromNewerPack(haymaker) ? haymaker : undefined;
}

/** What a patch is made against. It leaves out what is changed in the history after the patch is made. */
function baseOf(visit: Visit, names: string[]): Variables {
  const lasting = Object.entries(entryOf(visit) ?? {}).filter(
    ([field]) => !['replay', 'fight', 'past'].includes(field),
  );
  return { ...pick(visit.variables, names), haymaker: Object.fromEntries(lasting) };
}

export function replayOf(visit: Visit): Replay | undefined {
  const replay = entryOf(visit)?.replay;
  if (!isRecord(replay) || !Array.isArray(replay.names)) return undefined;
  const { names, patch, calls, timers } = replay;
  const values = isRecord(patch) ? patched(baseOf(visit, names), patch) : replay.values;
  if (!isRecord(values)) return undefined;
  return {
    names,
    values,
    calls: isRecord(calls) ? calls : undefined,
    timers: Array.isArray(timers) ? timers : undefined,
  };
}

/** Stores only what differs from the visit's own variables. */
export function storeCompactly(visit: Visit, { values, ...rest }: Replay): void {
  const replay = withoutUndefined({ ...rest, patch: patchOf(baseOf(visit, rest.names), values) });
  visit.variables.haymaker = { ...entryOf(visit), replay };
}

/** The `$haymaker` that a visit holds, given the one that it began with. */
export function withReplay(entry: unknown, replay: Replay): Variables {
  const { haymaker: latest } = replay.values;
  // These are large, and the replay has their later state. One that the passage itself ended must be there for it to end again.
  const unlessLater = (field: string): unknown => {
    const [began, now] = [entry, latest].map((saved) => (isRecord(saved) ? saved[field] : undefined));
    return isRecord(began) && !isRecord(now) && !began.result ? began : undefined;
  };
  return withoutUndefined({
    version: SAVE_VERSION,
    fighters: {},
    maneuvers: {},
    ...(isRecord(entry) && entry),
    fight: unlessLater('fight'),
    tournament: unlessLater('tournament'),
    replay: withoutUndefined(replay),
  });
}
