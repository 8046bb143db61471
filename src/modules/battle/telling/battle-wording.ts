import { nameFromId, Wording } from '../../../character/wording';
import { TERMS } from '../../../character/words';
import {
  FORM,
  formOfNoun,
  isInEnglish,
  isSentence,
  mentionOf,
  names,
  nounOf,
  partiesIn,
  gives,
} from '../../../flavor/sentence';
import type { Beat, Fact, Moment, Part } from '../../../kernel/beat';
import type { Seat } from '../../../kernel/fighter';
import { getOwn } from '../../../kernel/json';
import { omit, type Options } from '../../../kernel/options';
import type { Telling } from '../../../kernel/screen';
import { inForm, type Values } from '../../../kernel/words';
import { STOCK_MANEUVERS } from '../definitions/stock';
import { isPlainAttack, plainAttackOf, type Config } from '../types';
import { adjectiveIn, isPhrase, pluralOf, verbForms, verbIn } from './english';

/** Whom and what a line of the log is about. */
export interface Parties {
  actor: Seat;
  target?: Seat;
  maneuver?: string;
  status?: string;
  stat?: string;
}

export type Nameable = 'maneuver' | 'fighter' | 'status' | 'type' | 'stat';

/** One fact, and the moment whose line would tell it. */
export const beatOf = (fact: Fact, moment?: Moment): Beat => ({
  moments: moment ? [moment] : [],
  summary: [{ ...fact, moment }],
});

/** A plain attack has its fighter's, less any that is a stat of the story's. */
export function maneuverOptionsIn({ kinds, maneuvers, stats }: Config, id: string): Options | undefined {
  if (!isPlainAttack(id)) return getOwn(maneuvers, id);
  const { options = {} } = kinds.find((kind) => plainAttackOf(kind.id) === id) ?? {};
  return omit(options, (keyword) => stats.some((stat) => stat.id === keyword));
}

export class BattleWording extends Wording {
  constructor(
    protected override readonly config: Config,
    telling: Telling,
    /** Hears of each thing that is named, so that Rules can have an entry for it. */
    private readonly onNamed?: (kind: Nameable, id: string) => void,
  ) {
    super(config, telling);
  }

  /** A reaction's roll is not the one that the ruleset has a word for. */
  withPlainRoll(): BattleWording {
    const words = Object.entries(this.config.words).filter(([key]) => key !== 'roll');
    return new BattleWording({ ...this.config, words: Object.fromEntries(words) }, this.telling, this.onNamed);
  }

  override stat(id: string): string {
    this.onNamed?.('stat', id);
    return super.stat(id);
  }

  override status(id: string): string {
    this.onNamed?.('status', id);
    return super.status(id);
  }

  isStatus(id: string): boolean {
    return Boolean(getOwn(this.config.statuses, id));
  }

  type(id: string): string {
    this.onNamed?.('type', id);
    return this.optional(`type.${id}`) ?? id;
  }

  /** A kind of fighter, who need not have a seat. */
  fighter(id: string): string {
    this.onNamed?.('fighter', id);
    return String(this.config.kinds.find((kind) => kind.id === id)?.options.name ?? nameFromId(id));
  }

  /** What it means to have one of the hidden stats by which d20 counts advantage. */
  edge(stat: number): string | undefined {
    const { id, hidden } = this.config.stats[stat];
    return hidden ? this.optional(`about.edge.${id}`) : undefined;
  }

  maneuver(id: string): string {
    this.onNamed?.('maneuver', id);
    if (isPlainAttack(id)) return this.say('attack');
    return this.nameOf(`maneuver.${id}`, id, getOwn(this.config.maneuvers, id), getOwn(STOCK_MANEUVERS, id));
  }

  /** "Roll: 2d6", as a part of a sentence. */
  row(row: string, formula: string): string {
    return this.say('rules.row', { row: this.say(`row.${row}`), formula }).replace(/\.$/, '');
  }

  /** Whether the story has reworded `summary.KEY` as a bare fact. */
  isBare(key: string): boolean {
    return !isSentence(this.say(`summary.${key}`));
  }

  /** `newer`, unless the story has a bare fact for `older`, which once told that too. */
  either(older: string, newer: string): string {
    return this.isBare(older) ? older : newer;
  }

  /** "4", or "4 doubt" in a story with its own word for damage. */
  harm(amount: number | string): string {
    return this.own('damage') ? this.say('figure.hit', { amount }) : String(amount);
  }

  /** A word with `{number}` spelled out where that is short. */
  counted(key: string, count: number, values: Values): string {
    return this.say(key, { ...values, count, number: this.say('numbers').split(' ')[count - 2] ?? count });
  }

  /** "all three rats", if these are all who share a name. */
  allOf(seats: Seat[], key: string = seats.length > 2 ? 'all' : 'both'): string | undefined {
    const stems = this.telling.names.map((name) => /^(.+) \d+$/.exec(name)?.[1]);
    const stem = stems[seats[0]];
    const isAll = stem && stems.every((other, seat) => (other === stem) === seats.includes(seat));
    const kind = isAll && seats.length > 1 && isInEnglish(this.telling) && pluralOf(stem);
    return kind ? this.counted(key, seats.length, { kind }) : undefined;
  }

  private noun(id: string): string {
    const name = this.maneuver(id);
    return this.optional(`noun.${name}`) ?? nounOf(name, name !== nameFromId(id) && !isPlainAttack(id));
  }

  /** Its `verb`, or else its name where that is one. */
  verb(id: string): string | undefined {
    const options = maneuverOptionsIn(this.config, id);
    if (!isInEnglish(this.telling)) return options?.verb?.toString();
    if (options?.verb) return verbForms(String(options.verb));
    const verb = !this.own('hits') && verbIn(this.maneuver(id));
    return verb ? verbForms(verb) : undefined;
  }

  /** `{doer}` and `{does}` for the sentence `key`: "the wolf" and "bites", or "your fireball" and "hits". */
  doing(actor: Seat, id: string, key: string, isWide?: boolean): Values {
    if (key.startsWith('use')) return {};
    const { who, whose, form } = mentionOf(this.telling, actor);
    const [maneuver, noun] = [this.maneuver(id), this.noun(id)];
    const term = key === 'miss' ? 'misses' : key === 'helps' ? 'heals' : 'hits';
    const verb = term === 'heals' || (term === 'misses' && this.own(term)) ? undefined : this.verb(id);
    const asDeed = { doer: this.say('deed', { whose, noun }), form: formOfNoun(this.telling, noun) };
    if (key === 'absorbed' || key === 'no-effect') return isPhrase(noun) ? { doer: who, form } : asDeed;
    if (verb && term === 'hits') return { doer: who, form, does: inForm(verb, form) };
    if (this.own(term)) return { ...asDeed, does: this.say(term) };
    const does = this.say(`verb.${term}`, { form });
    if (verb || maneuver === TERMS.attack) return { doer: who, form, does };
    if (isPhrase(noun)) return { doer: who, form, does: this.say('verb.using', { form, maneuver, does }) };
    return { ...asDeed, does: this.say(`verb.${isWide && term === 'hits' ? 'catches' : term}`, asDeed) };
  }

  /** The values of any sentence. docs/reference/api.md lists them. */
  partiesOf({ actor, target, maneuver, status, stat }: Parties): Values {
    const values: Record<string, string | number> = {
      name: this.name(actor),
      ...partiesIn(this.telling, actor, target),
    };
    if (target !== undefined) values.target = this.object(target);
    if (stat) values.stat = this.stat(stat);
    if (maneuver) {
      values.maneuver = this.maneuver(maneuver);
      values.deed = this.say('deed', { whose: values.whose, noun: this.noun(maneuver) });
    }
    if (status) {
      const name = (values.status = this.status(status));
      const adjective = isInEnglish(this.telling) ? adjectiveIn(name) : undefined;
      const noun = nounOf(name, name !== nameFromId(status));
      values.state = adjective ?? this.say('affected', { noun });
      values.cause = adjective === name.toLowerCase() ? this.say('being', { adjective }) : noun;
    }
    return values;
  }

  /** A sentence, from the word `summary.KEY`. `about` is whom a writer's line must name, for `figure.KEY` to be enough. */
  fact(key: string, parties: Parties, given: Values = {}, about: 'actor' | 'target' = 'actor'): Fact {
    const pattern = this.say(`summary.${key}`);
    const values = { ...this.partiesOf(parties), ...given };
    if (parties.maneuver && pattern.startsWith('{deed}'))
      values.form = formOfNoun(this.telling, this.noun(parties.maneuver));
    const text = this.say(`summary.${key}`, values);
    if (!isSentence(pattern)) return { text };
    const seat = parties[about] ?? parties.actor;
    const join = (parts: Part[]): string => {
      const seats = [...new Set(parts.map((part) => part.seat))];
      if (seats.length < 2) return text;
      const role = about === 'actor' ? 'who' : 'whom';
      const all = this.allOf(seats) ?? this.telling.say.list(seats.map((each) => mentionOf(this.telling, each)[role]));
      return this.say(`summary.${key}`, { ...values, [role]: all, ...(role === 'who' && { form: FORM.plural }) });
    };
    const { amount } = given;
    // Those that read alike, but for whom they are about. Two amounts for one fighter are two facts.
    const likeness = this.say(`summary.${key}`, { ...values, [about === 'actor' ? 'who' : 'whom']: '', form: 0 });
    return {
      text,
      like: amount ? undefined : { key: likeness, part: { seat }, join },
      about: seat,
      beside: (line, isPlain) => {
        if (!isPlain && !names(line, this.telling, seat)) return text;
        if (amount && gives(line, this.telling, amount)) return '';
        return this.optional(`figure.${key === 'suffers' ? 'hit' : amount ? 'helps' : key}`, values) ?? '';
      },
    };
  }

  /** A moment for flavor, with the tags and values of its `subject`: a maneuver, or the id of a status. */
  moment(
    name: string,
    { actor, target }: Parties,
    subject?: { id: string; type?: string } | string,
    more?: Pick<Moment, 'tags' | 'values'>,
  ): Moment {
    const [tags, values] = [{ ...more?.tags }, { ...more?.values }];
    if (typeof subject === 'string') [tags.status, values.status] = [[subject], this.status(subject)];
    else if (subject) {
      tags.attack = [isPlainAttack(subject.id) ? 'attack' : subject.id];
      tags.type = subject.type ? [subject.type] : [];
      values.attack = values.item = this.maneuver(subject.id);
    }
    return { name, actor, target, tags, values };
  }
}
