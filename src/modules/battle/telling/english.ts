/** What English can safely make of a name. A name in another language matches none of this. */
import { conjugate } from '../../../flavor/grammar';
import { getOwn } from '../../../kernel/json';
import { cached } from '../../../kernel/memo';
import { Mistake } from '../../../kernel/mistake';

const formsByVerb = new Map<string, string>();

/** "bite/bites", for "bite". */
export const verbForms = (verb: string): string =>
  cached(formsByVerb, verb, () => {
    if (verb.includes('/')) return verb;
    if (/^\S*[^asu\s]s(\s|$)/.test(verb))
      throw new Mistake(`verb: Write "${verb}" as it would follow "you", or give both forms: verb "swing/swings".`);
    return `${verb}/${conjugate(verb, true)}`;
  });

/** Each takes its target as its object. */
const VERBS =
  'bash bite burn chop claw cleave club crush cut engulf gore hex jab kick lash maul nip peck prod punch scratch shoot shove slam slap slash smash stab sting strike trip whip'.split(
    ' ',
  );

export const verbIn = (name: string): string | undefined => VERBS.find((verb) => verb === name.toLowerCase());

/** "Push your luck" cannot follow "your". */
export const isPhrase = (name: string): boolean => / (a|an|and|at|the|your|in|out|up|off)( |$)/.test(name);

const ADJECTIVES: Record<string, string> = {
  poison: 'poisoned',
  venom: 'poisoned',
  stun: 'stunned',
  sleep: 'asleep',
  regeneration: 'regenerating',
  burn: 'burning',
  bleed: 'bleeding',
  chill: 'chilled',
  curse: 'cursed',
};

const ADJECTIVE =
  /^(?!blessing|lightning)(on |in |(prone|held|numb|blind|slow|frozen|\w+([^e]ed|ible|ous|ate| down)|\w{3,}ing)$)/;

/** A status as it follows "is", if its name is an adjective or has one. */
export function adjectiveIn(name: string): string | undefined {
  const lower = name.toLowerCase();
  return getOwn(ADJECTIVES, lower) ?? (ADJECTIVE.test(lower) ? lower : undefined);
}

/** "rats", for "the rat" or "Rat", where the plural is regular. */
export function pluralOf(name: string): string | undefined {
  const noun = /^(?:the )?([a-z -]+)$/.exec(name.toLowerCase())?.[1];
  return noun && !/([fhosxyz]|fe|man|[lmo]o[ou]se|ouse|eep|deer|child|folk|dead)$| of /.test(noun)
    ? `${noun}s`
    : undefined;
}
