/** What the three duels share in how they are shown and told. */
import type { FightEvent } from './fight';
import type { FightSetup } from './fighter';
import type { Presentation } from './ruleset';
import type { RulesText, Telling } from './screen';
import { sayLike } from './words';
import { wordsOf, type Say, type Words } from './words';

type Writers<Config, View, Event extends FightEvent> = Required<
  Pick<Presentation<Config, View, Event>, 'explain' | 'present' | 'describe'>
>;

/** The `say` that `explain`, `present` and `describe` are given takes keys without the game's id. */
interface Duel<Config, View, Event extends FightEvent> extends Writers<Config, View, Event> {
  id: string;
  labels: Words;
  moments: readonly string[];
  /** The built-in line of each moment that has no sentence among the labels. */
  lines: Words;
  /** The flavor tags, by kind, other than the moments. */
  tags(maneuvers: FightSetup['maneuvers']): Record<string, readonly string[]>;
  /** The fight's numbers, which any label may name. */
  numbers?(fight: Config | View): Record<string, number>;
}

export function duelPresentation<Config, View, Event extends FightEvent>(
  duel: Duel<Config, View, Event>,
): Presentation<Config, View, Event> {
  const scoped = (telling: Telling, fight: Config | View): Telling => {
    const { say } = telling;
    const numbers = duel.numbers?.(fight);
    return {
      ...telling,
      say: sayLike(say, (key, values) => say(`${duel.id}.${key}`, values ? { ...numbers, ...values } : numbers)),
    };
  };
  return {
    words: wordsOf(duel.id, duel.labels, duel.lines),
    tags: (maneuvers) => ({ moment: duel.moments, ...duel.tags(maneuvers) }),
    explain: (config, telling, view) => duel.explain(config, scoped(telling, config), view),
    present: (view, options, telling, draft) => duel.present(view, options, scoped(telling, view), draft),
    describe: (config, event, telling) => duel.describe(config, event, scoped(telling, config)),
  };
}

/** Text, or the value of the condition that left it out. */
type OptionalText = string | false | 0 | null | undefined;

export const compact = (...texts: OptionalText[]): string[] => texts.filter((text): text is string => Boolean(text));

export function rulesSection(say: Say, name: string, ...keys: OptionalText[]): RulesText['sections'][number] {
  return { heading: say(`rules.${name}.heading`), lines: compact(...keys).map((key) => say(key)) };
}

/** Each key is explained by `means.KEY`. The term itself is the label under `prefix` and the key. */
export function rulesTerms(say: Say, keys: string[], prefix: string = ''): RulesText['terms'] {
  return keys.map((key) => ({ term: say(prefix + key), meaning: say(`means.${key}`) }));
}

/** " + Punch 1 − Off balance 2": what follows the first term of a sum. A term of 0 is left out. */
export function addedTerms(...terms: [name: string, value: number][]): string {
  return terms.map(([name, value]) => (value ? ` ${value < 0 ? '−' : '+'} ${name} ${Math.abs(value)}` : '')).join('');
}

export const withMinus = (total: number): string => String(total).replace('-', '−');
