import { isRecord } from '../../src/core/json';
import { variables } from '../host';
import { isFromNewerPack, withoutUndefined } from './saved';

const lasting = (part: unknown): unknown => (isRecord(part) && part.fleeting ? undefined : part);

function lastingAnswers(answers: unknown): unknown {
  return isRecord(answers) ? Object.fromEntries(Object.entries(answers).filter(([, form]) => lasting(form))) : answers;
}

/** Drops what was finished, and was kept only until the reader left its passage. It leaves damage as it finds it. */
export function dropFleeting(): void {
  const saved = variables().haymaker;
  if (!isRecord(saved) || isFromNewerPack(saved)) return;
  variables().haymaker = withoutUndefined({
    ...saved,
    fight: lasting(saved.fight),
    tournament: lasting(saved.tournament),
    answers: lastingAnswers(saved.answers),
  });
}
