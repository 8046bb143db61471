import { asTag } from './circumstances';

/** Tags by kind, as a ruleset lists them. */
export type TagTable = Readonly<Record<string, readonly string[]>>;

/** The kinds of each word. Nearly every word has just one. */
export type Vocabulary = ReadonlyMap<string, readonly string[]>;

/** What a passage's tags ask for. */
export interface Selector {
  /** By kind. One tag of every kind must hold. */
  conditions: Record<string, string[]>;
  topics: string[];
  /** The writer's own tags. */
  others: string[];
}

const COMMON: TagTable = { moment: ['opening', 'surrender'], force: ['light', 'heavy'], state: ['desperate'] };

/** Tags such as `by-dinah`, whose prefix is their kind. */
export const PREFIXED = /^(by|on|in|rules|setting|topic)-(.+)/;

/** Puts a passage ahead of all others that fit. */
export const FIRST = 'flavor-first';

/** Each variant of such a passage is read once in a playthrough. */
export const ONCE = 'flavor-once';

export const isFlavorTag = (tag: string): boolean => /^flavou?r$/i.test(tag);

/** The first table that has a word decides its kinds, so the rules in play go first. */
export function vocabularyOf(tables: readonly TagTable[]): Vocabulary {
  const vocabulary = new Map<string, string[]>();
  for (const table of tables) {
    const settled = new Set(vocabulary.keys());
    for (const [kind, words] of [...Object.entries(COMMON), ...Object.entries(table)]) {
      for (const word of words.map(asTag)) {
        if (!settled.has(word)) vocabulary.set(word, [...new Set([...(vocabulary.get(word) ?? []), kind])]);
      }
    }
  }
  return vocabulary;
}

export function readTags(typed: readonly string[], vocabulary: Vocabulary): Selector {
  const tags = [...new Set(typed.map(asTag))].sort();
  const selector: Selector = { conditions: {}, topics: [], others: [] };
  const hasPlainMoment = tags.some((tag) => vocabulary.get(tag)?.join() === 'moment');
  for (const tag of tags) {
    const kinds = vocabulary.get(tag);
    const [, prefix, name] = PREFIXED.exec(tag) ?? [];
    // A word of two kinds is the moment if the passage needs one. Otherwise it holds as either kind.
    const kind = kinds?.includes('moment') && !hasPlainMoment ? 'moment' : (kinds?.join() ?? prefix);
    if (kind === 'topic') selector.topics.push(name);
    else if (kind) (selector.conditions[kind] ??= []).push(tag);
    else selector.others.push(tag);
  }
  return selector;
}
