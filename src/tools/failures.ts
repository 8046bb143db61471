import { factsOf, messageOf } from '../kernel/mistake';
import { idOf, kindOf, type MacroCall } from './find-calls';
import { mistakeAt, type Finding } from './finding';
import type { RunningStory } from './running-story';

/** What a call threw. */
export interface Failure {
  call: MacroCall;
  error: unknown;
}

/** Where in a call's arguments the word at fault stands, or -1. */
function faultIn({ raw }: MacroCall, error: unknown): number {
  const facts = factsOf(error);
  const word = facts && ('typed' in facts ? facts.typed : 'keyword' in facts ? facts.keyword : undefined);
  if (!word) return -1;
  return raw.search(new RegExp(`(?<![\\w-])${word.replace(/[^\w-]/g, '.')}(?![\\w-])`, 'i'));
}

/** The definition in which a mistake stands, if a fight came upon it there. */
function originOf({ call, error }: Failure, calls: readonly MacroCall[]): MacroCall {
  const { kind, id } = factsOf(error)?.definition ?? {};
  const definitions = calls.filter((each) => kind && kindOf(each) === kind && idOf(each) === id);
  // Of several that shape it, the likeliest is the last one before this call in its own passage.
  const near = definitions.filter(
    ({ passage, offset = 0 }) => passage === call.passage && offset <= (call.offset ?? 0),
  );
  const likeliest = [...near.reverse(), ...definitions];
  return likeliest.find((each) => faultIn(each, error) >= 0) ?? likeliest[0] ?? call;
}

/** Each failure as a mistake at the line that its author must mend. `unsure` calls were run without some options. */
export function locate(
  failures: readonly Failure[],
  calls: readonly MacroCall[],
  unsure: ReadonlySet<MacroCall>,
  { source }: RunningStory,
): Finding[] {
  const addsRules = /\.add(Ruleset|Tactics)\(/.test(source);
  const traced = failures.map((failure) => ({ ...failure, origin: originOf(failure, calls) }));
  const causes = new Set(traced.filter(({ origin }) => kindOf(origin)).map(({ error }) => messageOf(error)));
  return traced.flatMap(({ origin, error }) => {
    const facts = factsOf(error);
    // A fight that fails only because of a faulty definition has nothing of its own to mend.
    if (!kindOf(origin) && causes.has(messageOf(error))) return [];
    if (facts?.definition && facts.code === 'other' && unsure.has(origin)) return [];
    const { passage, offset = 0, typed, raw } = origin;
    const spot = { passage, offset: offset + `<<${typed}`.length + Math.max(0, faultIn(origin, error)) };
    const doubtful = addsRules && /\b(rules|tactics)\b/.test(raw);
    return { ...mistakeAt(spot, `<<${typed}>>: ${messageOf(error)}`), doubtful };
  });
}
