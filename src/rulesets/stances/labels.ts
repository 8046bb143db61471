import { signed } from '../../core/notation';
import type { Telling } from '../../core/ruleset';
import type { Say } from '../../core/words';
import type { Act, Pick, PowerId, Sheet } from './types';

export const powerName = (say: Say, sheet: Sheet, id: PowerId): string => sheet.names[id] ?? say(id);

export const targetNames = ({ say, names }: Telling, [first, second]: Pick['targets']): string =>
  say(second === undefined ? 'at' : 'at-both', { first: names[first], second: names[second] });

/** "All-Out + Double", and in a crowd "All-Out + Double at Dinah". */
export function pickLabel(telling: Telling, sheet: Sheet, { stance, targets, powers }: Pick): string {
  const label = [telling.say(stance), ...powers.map((id) => powerName(telling.say, sheet, id))].join(' + ');
  return telling.names.length > 2 ? `${label} ${targetNames(telling, targets)}` : label;
}

/** "5", or "5+1−2=4". */
export function sumLabel({ face, bonus, penalty, total }: Act): string {
  const changes = [bonus, -penalty].filter(Boolean).map(signed).join('');
  return changes ? `${face}${changes}=${total}` : `${face}`;
}
