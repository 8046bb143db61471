import { isRecord, withoutUndefined } from '../../kernel/json';
import { isIntact, sealed, type Checksums } from './seal';

type Fields = Record<string, unknown>;

function renamed(fields: Fields, from: string, to: string): Fields {
  const { [from]: value, ...rest } = fields;
  return withoutUndefined({ ...rest, [to]: value });
}

/** Damage is carried over as it is, so that it is still found. */
function sealedPart(part: unknown, checksums: Checksums): unknown {
  return isRecord(part) && isIntact(part, checksums)
    ? sealed(renamed(part, 'fleeting', 'untilLeaving'), checksums)
    : part;
}

function fromVersion1(saved: Fields, checksums: Checksums): Fields {
  const { fight, tournament, answers } = saved;
  const forms = Object.entries(isRecord(answers) ? answers : {}).map(([key, form]) => [
    key,
    isRecord(form) ? renamed(form, 'fleeting', 'untilLeaving') : form,
  ]);
  return withoutUndefined({
    ...renamed(saved, 'prelude', 'terms'),
    fight: sealedPart(fight, checksums),
    tournament: sealedPart(tournament, checksums),
    answers: isRecord(answers) ? Object.fromEntries(forms) : answers,
  });
}

/** `$haymaker` in today's format, if it is in an earlier one. Anything else is returned as it is. */
export function migrated(saved: unknown, checksums: Checksums): unknown {
  if (!isRecord(saved) || (saved.version !== 1 && saved.version !== 2)) return saved;
  // Format 3 changed only how a visit holds its variables, which is the history's to migrate.
  return { ...(saved.version === 1 ? fromVersion1(saved, checksums) : saved), version: 3 };
}
