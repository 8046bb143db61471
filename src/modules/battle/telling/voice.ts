import type { Term } from '../../../formula/trace';
import type { Person, Seat } from '../../../kernel/fighter';
import { own } from '../../../kernel/json';
import type { Telling } from '../../../kernel/screen';
import { capitalise, sayFrom, startSentence, type Say, type Words } from '../../../kernel/words';
import { isPlainAttack, rulebookOf } from '../definitions/compile-rulebook';
import { wordsOf } from '../definitions/lists';
import { keyOf } from '../stats';
import type { Config, State } from '../types';
import { FAMILY, SHARED_WORDS, TERMS } from './words';

export const nameFromId = (id: string): string => capitalise(id.replace(/[-_]/g, ' '));

/** Everyone in the battle, with names that tell them apart: "the rat" and its twin are "rat 1" and "rat 2". */
export function cast(config: Config, state: State, say: Say): Person[] {
  const { kinds } = rulebookOf(config);
  const people = state.fighters.map((fighter): Person => {
    const { id, options } = config.kinds[fighter.kind];
    const { nameIn } = kinds[fighter.kind];
    const held = nameIn ? state.story[nameIn] : options.name;
    const name = (typeof held === 'string' || typeof held === 'number' ? String(held).trim() : '') || capitalise(id);
    return {
      id,
      key: keyOf(config, fighter),
      name,
      pronouns: String(options.pronouns ?? (id === 'you' ? 'you' : 'they')),
      ...(options.portrait && { portrait: String(options.portrait) }),
      ...(options.like && { like: String(options.like) }),
    };
  });
  return people.map((person) => {
    const namesakes = people.filter(({ name }) => name === person.name);
    const name = person.name.replace(/^(the|an?) (?=\S)/i, '');
    return namesakes.length > 1
      ? { ...person, name: say('fight.namesake', { name, number: namesakes.indexOf(person) + 1 }) }
      : person;
  });
}

/** A stat may have the id of one of these words, which then names the stat. */
export function reworded({ words, stats }: Config): Words {
  const given = Object.keys(SHARED_WORDS).filter((key) => own(words, key) && stats.every(({ id }) => id !== key));
  return Object.fromEntries(given.map((key) => [SHARED_WORDS[key], words[key]]));
}

/** How one battle words things: by its ruleset's own `words` first, and then by the story's strings. */
export class Voice {
  constructor(
    private readonly config: Config,
    private readonly telling: Telling,
  ) {}

  private pattern(key: string): string | undefined {
    const stock = this.telling.say(`${FAMILY}.${key}`);
    return own(this.config.words, key) ?? (stock === `${FAMILY}.${key}` ? undefined : stock);
  }

  readonly say: Say = (key, values = {}) => {
    const pattern = (values.count === 1 ? this.pattern(`${key}.one`) : undefined) ?? this.pattern(key) ?? key;
    const withTerms = pattern.replace(/\{\.([\w-]+)\}/g, (_, term: string) => this.pattern(term) ?? term);
    // A name may bring its own stop, as "Duck!" does.
    return sayFrom({ text: withTerms })('text', values).replace(/([!?])\.(?=\s|$)/g, '$1');
  };

  /** A reaction's roll is not the one that the ruleset has a word for. */
  withPlainRoll(): Voice {
    const words = Object.entries(this.config.words).filter(([key]) => key !== 'roll');
    return new Voice({ ...this.config, words: Object.fromEntries(words) }, this.telling);
  }

  optional(key: string): string | undefined {
    return this.pattern(key) && this.say(key);
  }

  list(items: readonly (string | false | 0 | undefined)[]): string {
    return items.filter(Boolean).join(this.say('and'));
  }

  name(seat: Seat): string {
    return this.telling.names[seat] ?? '';
  }

  isReader(seat: Seat): boolean {
    return this.name(seat) === 'You';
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
      own(this.config.words, key) ??
      this.optional(`stat.${key}`) ??
      (own(TERMS, key) ? this.say(key) : nameFromId(key))
    );
  }

  maneuver(id: string): string {
    if (isPlainAttack(id)) return this.say('attack');
    return String(own(this.config.maneuvers, id)?.name ?? this.optional(`maneuver.${id}`) ?? nameFromId(id));
  }

  status(id: string): string {
    return String(own(this.config.statuses, id)?.name ?? this.optional(`status.${id}`) ?? nameFromId(id));
  }

  /** What a story variable counts: `$pc.gold` is Gold. */
  variable(variable: string): string {
    const [key] = /[^$.]*$/.exec(variable.replace(/\[['"]?(.*?)['"]?\]/g, '.$1')) ?? [''];
    return (
      this.optional(`spoils.${key.toLowerCase()}`) ??
      nameFromId(key.replace(/^xp$/i, 'XP').replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2'))
    );
  }

  /** A name of a formula, for readers. `target` is who that is, if it is known. */
  term(name: string, argument?: string, target?: Seat): string {
    const [owner, of] = name.includes('.') ? name.split('.') : ['actor', name];
    const stat = argument
      ? wordsOf(argument)
          .map((id) => (of === 'save-of' ? this.stat(id) : this.status(id)))
          .join('/')
      : of.startsWith('max-')
        ? this.say('stat.max', { stat: this.stat(of.slice(4)) })
        : this.stat(of);
    if (owner === 'actor') return stat;
    if (owner !== 'target') return this.say('stat.of', { name: nameFromId(owner), stat });
    if (target === undefined) return this.say('stat.target', { stat });
    return this.say(this.isReader(target) ? 'stat.your' : 'stat.of', { name: this.name(target), stat });
  }

  working(terms: readonly Term[], target?: Seat): string {
    const texts = terms.map((term) => {
      if (typeof term === 'string') return term;
      if ('dice' in term) {
        const faces = term.faces.map((face, place) => (term.dropped?.includes(place) ? `(${face})` : face));
        return faces.length ? `${term.dice} [${faces.join(' ')}]` : term.dice;
      }
      return `${this.term(term.name, term.argument, target)} ${String(term.value).replace('-', '−')}`;
    });
    return texts.join('').replace(/\+ −/g, '− ');
  }

  sentence(items: readonly (string | false | 0 | undefined)[]): string {
    const text = this.list(items);
    return text && `${startSentence(text)}.`;
  }
}
