import { asTag, FIRST, isFlavorTag, ONCE, PREFIXED, readTags, type Vocabulary } from '../../flavor/tags';
import { editDistance, nearest } from '../../kernel/unknown-name';

/** The names that may follow each prefix. A list that holds `UNSEEN` is not complete. */
export type Names = Record<string, string[] | undefined>;

/** Stands for names that are worked out as the story runs. */
export const UNSEEN = '$';

/** The known word that `typed` is probably a slip for. "goblin2" is none for "goblin1". */
export function slipFor(typed: string, known: Iterable<string>): string | undefined {
  const letters = (word: string): string => word.replace(/\d/g, '');
  const guess = nearest(typed, known, typed.length < 6 ? 1 : 2);
  return guess && (letters(guess) !== letters(typed) || guess === typed.toLowerCase()) ? guess : undefined;
}

/** Words in their own right that are a letter or two from a tag. */
const WORDS =
  /^(h[aou]t|hi[ln]t|m[aeo]ss|mist|black|hol[ey]|h[eo][lo]d|wh[ai]le|pinch|kink|heaven?|hea[dlrt]|health|hell|opened|corner|recovery)$/;

/** A label such as "night" is no slip for "light": a hand seldom errs on the first letter. */
const isOwnWord = (label: string, tag: string): boolean =>
  WORDS.test(label) || (label[0] !== tag[0] && !tag.endsWith(label) && label[0] + label[1] !== tag[1] + tag[0]);

/** What is wrong with the tags of any passage. */
export function lintTags(typed: readonly string[], vocabulary: Vocabulary, names: Names): string[] {
  const { conditions, others } = readTags(typed, vocabulary);
  const slip = (tag: string, meant: string): string => `Unknown tag "${tag}". Did you mean "${meant}"?`;
  if (typed.some((tag) => /^flavou?r,/i.test(tag))) return ['Put spaces between tags, not commas.'];
  if (!typed.some(isFlavorTag)) {
    return others.flatMap((tag) => (conditions.moment && editDistance(tag, 'flavor') < 3 ? slip(tag, 'flavor') : []));
  }

  const messages: string[] = [];
  for (const tag of others) {
    const bare = tag.replace(/^(by|on|in)[_:]/, '');
    const prefix = [tag.slice(0, 2), ...Object.keys(names)].find((kind) => names[kind]?.includes(bare));
    // "dinah" beside "by-dinah" is only a label.
    if (prefix && typed.some((other) => asTag(other).endsWith(`-${bare}`))) continue;
    const meant = prefix ? `${prefix}-${bare}` : slipFor(tag, [...vocabulary.keys(), 'whole', FIRST, ONCE, SPARE]);
    // A passage with no moment has a slip somewhere.
    if (meant && meant !== tag && (prefix || !conditions.moment || !isOwnWord(tag, meant)))
      messages.push(slip(tag, meant));
  }
  for (const tag of Object.values(conditions).flat()) {
    const [, prefix, name] = PREFIXED.exec(tag) ?? [];
    const known = names[prefix];
    if (!known || known.includes(name) || vocabulary.has(tag)) continue;
    const meant = known.includes(UNSEEN) ? slipFor(name, known) : nearest(name, known);
    if (meant && meant !== UNSEEN) messages.push(slip(tag, `${prefix}-${meant}`));
  }
  if (!conditions.moment) messages.push('This never shows. Add a moment tag, such as "hit", "miss" or "opening".');
  return messages;
}

/** Says that a passage is meant to wait behind others, for long fights. It changes nothing in play. */
export const SPARE = 'flavor-spare';
