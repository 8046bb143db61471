/** What an author wrote for a fight, and which would silently do nothing. */
import { blankOut } from '../../flavor/markup';
import { isVariable } from '../../formula/story-expression';
import { attempt } from '../attempt';
import { warningAt, type Finding } from '../finding';
import { configOf, distinctFights } from '../flavor/sample-fight';
import type { CheckedCalls } from './check-calls';

/** Story variables that a fight reads, which have no value yet and which the rest of the story never names. */
function unsetVariables(checked: CheckedCalls): Finding[] {
  const { calls, declared } = checked;
  const definitions = calls.filter(({ kind }) => kind);
  const readers = new Set(definitions.filter(({ raw }) => !/\bdrops\b/.test(raw)).map(({ raw }) => raw));
  const named = new Set(blankOut(declared.source, ({ args = '' }) => readers.has(args)).match(/\w+/g));
  return distinctFights(checked).flatMap((fight) => {
    const {
      setup,
      story: { app },
      written,
    } = fight;
    const ruleset = app.catalog[String(setup.options.rules)];
    return (ruleset.reads?.(configOf(fight)) ?? []).filter(isVariable).flatMap((variable) => {
      const isNamed = variable.match(/\w+/g)?.every((name) => named.has(name));
      if (isNamed || attempt(() => app.host.evaluate(variable)) !== undefined) return [];
      const reader = definitions.find(({ raw }) => raw.includes(variable)) ?? written;
      const fix = 'Check its spelling, or set it before the fight.';
      return warningAt(reader, `Nothing in the story sets ${variable}. ${fix}`);
    });
  });
}

const ASSUME = /\bassume\s+(["'“`]).*?(?:\1|”)/gs;

/** Interrupts whose id stands nowhere else. A variable or a script may be what lists one. */
function unlistedInterrupts({ calls, declared }: CheckedCalls): Finding[] {
  const definitions = calls.filter((call) => call.kind === 'interrupt');
  const own = new Set(definitions.map(({ raw }) => raw));
  const elsewhere = blankOut(declared.source, ({ args = '' }) => own.has(args)).toLowerCase();
  const quoted = (elsewhere.match(/"[^"\n]*"|'[^'\n]*'|“[^”\n]*”/g) ?? []).join(' ');
  const listed = /\binterrupts\b/.test(elsewhere) ? quoted.split(/[^\p{L}\p{N}_-]+/u) : [];
  return definitions.flatMap((call) => {
    const { id } = call;
    if (!id || listed.includes(id)) return [];
    return warningAt(call, `No fight has the interrupt "${id}", so it never happens. Add interrupts "${id}" to one.`);
  });
}

/** Variables that an `assume` sets, and that nothing else in the story names. */
function unusedAssumes({ fights, declared }: CheckedCalls): Finding[] {
  const named = new Set(declared.source.replace(ASSUME, '').match(/\w+/g));
  const assumes = new Map(fights.map(({ written, call }) => [written, String(call.options.assume ?? '')]));
  return [...assumes].flatMap(([written, code]) =>
    Array.from(code.matchAll(/\$([\w.]+)\s*(?:to\b|=(?!=))/g)).flatMap(([, path]) =>
      path.split('.').every((name) => named.has(name))
        ? []
        : warningAt(written, `assume sets $${path}, which nothing else in the story names. Check its spelling.`),
    ),
  );
}

export const checkUnused = (calls: CheckedCalls): Finding[] => [
  ...unsetVariables(calls),
  ...unlistedInterrupts(calls),
  ...unusedAssumes(calls),
];
