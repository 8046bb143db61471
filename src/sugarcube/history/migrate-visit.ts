/** Formats 1 and 2 kept a visit's variables as they were on arrival, and beside them a replay of some that had changed. */
import { isRecord, withoutUndefined } from '../../kernel/json';
import type { Variables } from '../../play/host';
import { migrated } from '../../play/saving/migrate';
import type { Checksums } from '../../play/saving/seal';
import { patched, withValuesFrom } from './patch';
import { changesBetween, savedIn, withRecord } from './record';

const fieldsOf = (value: unknown): Variables => (isRecord(value) ? value : {});
const textsOf = (value: unknown): string[] => (Array.isArray(value) ? value.map(String) : []);

/** A replay held the latest values whole, or in older visits as a patch. A name with no value had been unset. */
function replayed(arrival: Variables, names: string[], { values, patch }: Variables): Variables {
  const base = { ...arrival, haymaker: withoutUndefined({ ...savedIn(arrival), fight: undefined, past: undefined }) };
  const latest = isRecord(patch) ? patched(base, patch) : fieldsOf(values);
  return withValuesFrom(arrival, names, latest);
}

/** The variables of a visit, in today's format. They are the same object if they are in it already. */
export function migrateVisit(variables: Variables, checksums: Checksums): Variables {
  const saved = savedIn(variables);
  if (!saved || migrated(saved, checksums) === saved) return variables;
  const upToDate = (each: Variables): Variables => {
    const haymaker = { ...savedIn(each), replay: undefined, notes: undefined };
    return { ...each, haymaker: migrated(withoutUndefined(haymaker), checksums) };
  };
  const { replay, notes, ...entry } = saved;
  const arrival = upToDate(variables);
  if (!replay && !notes) return arrival;

  const { names: listed, calls, timers } = fieldsOf(replay);
  const names = textsOf(listed);
  const latest = upToDate(replayed({ ...variables, haymaker: entry }, names, fieldsOf(replay)));
  const seeds = Object.entries(fieldsOf(notes)).flatMap(([slot, note]) =>
    slot.startsWith('seed') ? String(note) : [],
  );
  return withRecord(
    latest,
    withoutUndefined({
      arrival: changesBetween(latest, arrival),
      calls: isRecord(calls) ? calls : undefined,
      partial: { names, seeds, firings: textsOf(timers).length },
    }),
  );
}
