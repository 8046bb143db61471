import type { Words } from '../core/words';

export const uiWords: Words = {
  'ui.log': 'The fight so far',
  'ui.meter': '{name}: {label}',
  'ui.amount': '{value} of {max}',
  'ui.die': '{face} on a d{sides}',
  'ui.die.hidden': 'A hidden die',
  'ui.die.spent': '{die}, spent',
  'ui.won': 'Wins',
  'ui.out': 'Out',
  'ui.secret': 'Only you know',
  'ui.typed': '{value} of {max} characters',
};
