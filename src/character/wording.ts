import type { Term } from '../formula/trace';
import type { Seat } from '../kernel/fighter';
import { getOwn } from '../kernel/json';
import { cached } from '../kernel/memo';
import type { Options } from '../kernel/options';
import type { Telling } from '../kernel/screen';
import { capitalise, filled, startSentence, type ListStyle, type Values } from '../kernel/words';
import { STOCK_STATUSES, type CharacterConfig } from './character';
import { parseIds } from './lists';
import { FAMILY, TERMS } from './words';

/** A part of a sentence, or nothing. */
export type Phrase = string | false | 0 | undefined;

const namesById = new Map<string, string>();

export const nameFromId = (id: string): string => cached(namesById, id, () => capitalise(id.replace(/[-_]/g, ' ')));

/** The word that names what a story variable counts, and the name where there is no such word. */
export function countedBy(variable: string): [key: string, name: string] {
  const [last] = /[^$.]*$/.exec(variable.replace(/\[['"]?(.*?)['"]?\]/g, '.$1')) ?? [''];
  return [
    `spoils.${last.toLowerCase()}`,
    nameFromId(last.replace(/^xp$/i, 'XP').replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')),
  ];
}

/** Names and sentences, by the ruleset's own `words` first, and then by the story's strings. */
export class Wording {
  constructor(
    protected readonly config: CharacterConfig,
    readonly telling: Telling,
  ) {}

  /** A stock ruleset's own word, such as "Escape", is translated as `named.Escape`. */
  private readonly rulesetWord = (key: string): string | undefined => {
    const word = getOwn(this.config.words, key.slice(FAMILY.length + 1));
    return word && (this.telling.say.own(`${FAMILY}.named.${word}`) ?? word);
  };

  private pattern(key: string, count?: unknown): string | undefined {
    return this.telling.say.pattern(`${FAMILY}.${key}`, count, this.rulesetWord);
  }

  /** The story's or the ruleset's text for a word, if it is not the built-in one. */
  own(key: string): string | undefined {
    return getOwn(this.config.words, key) ?? this.telling.say.own(`${FAMILY}.${key}`);
  }

  readonly say = (key: string, values: Values = {}): string => {
    const pattern = String(this.pattern(key, values.count) ?? key);
    const withTerms = pattern.includes('{.')
      ? pattern.replace(/\{\.([\w-]+)\}/g, (_, term: string) => this.pattern(term) ?? term)
      : pattern;
    const text = filled(withTerms, values);
    // A name may bring its own stop, as "Duck!" does.
    return /[!?]\./.test(text) ? text.replace(/([!?])\.(?=\s|$)/g, '$1') : text;
  };

  optional(key: string, values?: Values): string | undefined {
    return this.pattern(key) && this.say(key, values);
  }

  /** "a, b, c"; or in the style `and`, "a, b and c". */
  list(items: readonly Phrase[], style: ListStyle = 'comma'): string {
    const joiner = style === 'or' ? undefined : this.own(style === 'and' ? 'and.last' : 'and');
    const phrases = items.filter((item): item is string => Boolean(item));
    return this.telling.say.list(phrases, style, joiner);
  }

  name(seat: Seat): string {
    return this.telling.names[seat] ?? '';
  }

  isReader(seat: Seat): boolean {
    return this.name(seat) === 'You' || this.name(seat) === this.telling.say.own('fight.you');
  }

  /** A name in the middle of a sentence. */
  object(seat: Seat): string {
    return this.isReader(seat) ? this.say('you') : this.name(seat);
  }

  stat(id: string): string {
    const stat =
      this.config.stats.find((each) => each.id === id) ?? (id === 'health' ? this.config.stats[0] : undefined);
    const key = stat?.id ?? id;
    return (
      stat?.name ??
      this.rulesetWord(`${FAMILY}.${key}`) ??
      this.optional(`stat.${key}`) ??
      (getOwn(TERMS, key) ? this.say(key) : nameFromId(key))
    );
  }

  /** The stat at this place in `stats`. */
  statAt(place: number): string {
    return this.stat(this.config.stats[place].id);
  }

  status(id: string): string {
    return this.nameOf(`status.${id}`, id, getOwn(this.config.statuses, id), getOwn(STOCK_STATUSES, id));
  }

  /** An author's own name comes before the string, and a stock name after it. */
  protected nameOf(key: string, id: string, { name }: Options = {}, stock?: Options): string {
    return String((name === stock?.name ? undefined : name) ?? this.optional(key) ?? name ?? nameFromId(id));
  }

  /** What a story variable counts: `$pc.gold` is Gold. */
  variable(variable: string): string {
    const [key, name] = countedBy(variable);
    return this.optional(key) ?? name;
  }

  /** " and " or "not " in a formula, in the story's language. */
  operator(text: string): string {
    const own = this.own(`operator.${text.trim()}`);
    return own ? text.replace(/\w+/, () => own) : text;
  }

  /** A name of a formula, for readers. `target` is who that is, if it is known. */
  term(name: string, argument?: string, target?: Seat): string {
    const [owner, of] = name.includes('.') ? name.split('.') : ['actor', name];
    const stat = argument
      ? parseIds(argument)
          .map((id) => (of === 'save-of' ? this.stat(id) : this.status(id)))
          .join('/')
      : of.startsWith('max-')
        ? this.say('stat.max', { stat: this.stat(of.slice(4)) })
        : this.stat(of);
    if (owner === 'actor') return stat;
    const { name: given = nameFromId(owner) } = this.config.kinds.find(({ id }) => id === owner)?.options ?? {};
    if (owner !== 'target') return this.say('stat.of', { name: String(given), stat });
    if (target === undefined) return this.say('stat.target', { stat });
    return this.say(this.isReader(target) ? 'stat.your' : 'stat.of', { name: this.name(target), stat });
  }

  trace(terms: readonly Term[], target?: Seat): string {
    const texts = terms.map((term) => {
      if (typeof term === 'string') return this.operator(term);
      if ('dice' in term) {
        const faces = term.faces.map((face, place) => (term.dropped?.includes(place) ? `(${face})` : face));
        return faces.length ? `${term.dice} [${faces.join(' ')}]` : term.dice;
      }
      return `${this.term(term.name, term.argument, target)} ${String(term.value).replace('-', '−')}`;
    });
    return texts.join('').split('+ −').join('− ');
  }

  sentence(items: readonly Phrase[]): string {
    const text = this.list(items);
    return text && startSentence(text) + (this.telling.say.own('list.stop') ?? '.');
  }
}
