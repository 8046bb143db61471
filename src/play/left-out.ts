/** What an author is told when their story uses a module that its pack lacks. */
import { factsOf, messageOf, Mistake } from '../kernel/mistake';
import type { App } from './app';
import { tacticsIn } from './catalog';

const FIX = 'Paste haymaker.js in place of this copy.';

export const notInPack = (what: string): Mistake => new Mistake(`${what} is not in this copy of Haymaker. ${FIX}`);

/** A pack does not know the options of the modules that it lacks, so it can only say that one may be theirs. */
export function messageForAuthor({ leftOut }: App, error: unknown): string {
  const facts = factsOf(error);
  const isUnknown =
    facts?.code === 'unknown-name' && !facts.isSlip && ['option', 'tactics', 'ruleset'].includes(facts.kind);
  const mayBeLeftOut = leftOut && (isUnknown || facts?.code === 'bad-value');
  return (
    messageOf(error) + (mayBeLeftOut ? ` If it is right, it needs a part of Haymaker that is left out. ${FIX}` : '')
  );
}

/** A save may name tactics whose module a new edition of the story has no more use for. */
export function availableTactics({ leftOut, catalog }: App, name: string): string {
  const known = leftOut && tacticsIn(catalog);
  return known ? ([name, 'shrewd'].find((each) => known.includes(each)) ?? 'random') : name;
}
