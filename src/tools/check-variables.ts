import { isVariable } from '../formula/story-expression';
import { blankOut } from '../flavor/markup';
import { attempt } from './attempt';
import type { CheckedCalls } from './check-calls';
import { findCalls, kindOf } from './find-calls';
import { warningAt, type Finding } from './finding';
import { distinct } from './measure-coverage';

/** Story variables that a fight reads, which have no value yet and which the rest of the story never names. */
export function checkVariables({ fights, declared }: CheckedCalls): Finding[] {
  const definitions = findCalls(declared).flat().filter(kindOf);
  const readers = new Set(definitions.filter(({ raw }) => !/\bdrops\b/.test(raw)).map(({ raw }) => raw));
  const named = new Set(blankOut(declared.source, ({ args = '' }) => readers.has(args)).match(/\w+/g));
  return distinct(fights, declared).flatMap(({ setup, story: { app }, written }) => {
    const ruleset = app.catalog[String(setup.options.rules)];
    return (ruleset.reads?.(ruleset.configure(setup)) ?? []).filter(isVariable).flatMap((variable) => {
      const isNamed = variable.match(/\w+/g)?.every((name) => named.has(name));
      if (isNamed || attempt(() => app.host.evaluate(variable)) !== undefined) return [];
      const reader = definitions.find(({ raw }) => raw.includes(variable)) ?? written;
      return warningAt(
        reader,
        `Nothing in the story sets ${variable}. Check its spelling, or set it before the fight.`,
      );
    });
  });
}
