/** A secret is tested by playing one step twice, with only the secret changed, and comparing what each seat knows. */
import type { Dice } from '../../src/kernel/dice';
import type { FightEvent } from '../../src/kernel/fight';
import { copy } from '../../src/kernel/json';
import type { Match } from '../../src/kernel/match';
import type { Ruleset } from '../../src/kernel/ruleset';

const MOST_TRIED = 8;

/** Plays one step with every die showing 1, so that no choice can shift another's roll. Die `oddDie` shows 2. */
export function resolved(ruleset: Ruleset, { config, state: before }: Match, choices: string[], oddDie = -1) {
  const state = copy(before);
  const events: FightEvent[] = [];
  let rolled = 0;
  const dice: Dice = {
    roll(count, _sides, faces) {
      const shown = Array.from({ length: count }, () => (rolled++ === oddDie ? 2 : 1));
      faces?.push(...shown);
      return shown.reduce((sum, face) => sum + face, 0);
    },
  };
  ruleset.resolve(config, state, choices, dice, (event) => events.push(event));
  const waiting = ruleset.outcome(config, state) ? [] : ruleset.waitingOn(config, state);
  const knownTo = (seat: number | null) =>
    JSON.stringify([
      ruleset.view(config, state, seat),
      waiting,
      seat !== null && waiting.includes(seat) && ruleset.options(config, state, seat),
    ]);
  return { events: JSON.stringify(events), rolled, knownTo };
}

/** A spread of the options, of which a free-for-all has hundreds. */
export const someOf = (options: readonly string[]) =>
  options.filter((_, index) => index % Math.ceil(options.length / MOST_TRIED) === 0);
