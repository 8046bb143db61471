/** What an author wrote for a fight, and which would silently do nothing. */
import { blankOut } from '../flavor/markup';
import type { CheckedCalls } from './check-calls';
import { findCalls, idOf, kindOf } from './find-calls';
import { warningAt, type Finding } from './finding';

const ASSUME = /\bassume\s+(["'“`]).*?(?:\1|”)/gs;

/** Interrupts whose id stands nowhere else. A variable or a script may be what lists one. */
function unlistedInterrupts({ declared }: CheckedCalls): Finding[] {
  const definitions = findCalls(declared)
    .flat()
    .filter((call) => kindOf(call) === 'interrupt');
  const own = new Set(definitions.map(({ raw }) => raw));
  const elsewhere = blankOut(declared.source, ({ args = '' }) => own.has(args)).toLowerCase();
  const quoted = (elsewhere.match(/"[^"\n]*"|'[^'\n]*'|“[^”\n]*”/g) ?? []).join(' ');
  const listed = /\binterrupts\b/.test(elsewhere) ? quoted.split(/[^\p{L}\p{N}_-]+/u) : [];
  return definitions.flatMap((call) => {
    const id = idOf(call);
    if (!id || listed.includes(id)) return [];
    return warningAt(call, `No fight has the interrupt "${id}", so it never happens. Add interrupts "${id}" to one.`);
  });
}

/** Variables that an `assume` sets, and that nothing else in the story names. */
function idleAssumes({ fights, declared }: CheckedCalls): Finding[] {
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

export const checkUnused = (calls: CheckedCalls): Finding[] => [...unlistedInterrupts(calls), ...idleAssumes(calls)];
