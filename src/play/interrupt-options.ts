import { LIMITS } from '../kernel/limits';
import { Mistake } from '../kernel/mistake';
import { text, type Options, type OptionTable } from '../kernel/options';

export const INTERRUPT_OPTIONS: OptionTable = {
  when: { type: 'condition' },
  show: { type: 'passage' },
  label: text(),
  say: text(LIMITS.trait),
};

export function checkInterrupt(id: string, options: Options): void {
  const missing = {
    when: 'when "hag.health <= 10"',
    show: 'show [[The hag begs]]. For a line that does not stop the fight, give a status that when, and write [flavor gains] for it',
  };
  for (const [keyword, example] of Object.entries(missing)) {
    if (options[keyword] === undefined) throw new Mistake(`The interrupt "${id}" needs ${keyword}, as in ${example}.`);
  }
}
