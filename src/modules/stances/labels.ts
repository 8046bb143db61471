import { signed } from '../../kernel/notation';
import type { Telling } from '../../kernel/screen';
import { inSentence, type Say } from '../../kernel/words';
import type { Act, Pick, PowerId, Sheet } from './types';

export const powerName = (say: Say, sheet: Sheet, id: PowerId): string => sheet.names[id] ?? say(id);

export function targetNames({ say, names }: Telling, targets: Pick['targets']): string {
  const [first, second] = targets.map((seat) => inSentence(names[seat]));
  return say(targets.length > 1 ? 'at-both' : 'at', { first, second });
}

/** "All-Out + Double". */
export const powersLabel = ({ say }: Telling, sheet: Sheet, { stance, powers }: Pick): string =>
  [say(stance), ...powers.map((id) => powerName(say, sheet, id))].join(' + ');

/** The same, and in a crowd "All-Out + Double at Dinah". */
export function pickLabel(telling: Telling, sheet: Sheet, pick: Pick): string {
  const label = powersLabel(telling, sheet, pick);
  return telling.names.length > 2 ? `${label} ${targetNames(telling, pick.targets)}` : label;
}

/** "5", or "5+1−2=4". */
export function sumLabel({ face, bonus, penalty, total }: Act): string {
  const changes = [bonus, -penalty].filter(Boolean).map(signed).join('');
  return changes ? `${face}${changes}=${total}` : `${face}`;
}
