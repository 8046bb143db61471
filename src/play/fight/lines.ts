/** An entry's lines, in the order in which they are read. Each fact is told once: by a writer's line, or by its own sentence. */
import type { Beat, Fact, Moment } from '../../kernel/beat';
import { cached } from '../../kernel/memo';
import { startSentence } from '../../kernel/words';
import type { Line } from '../saving/format';

interface Told {
  fact?: Fact;
  moment?: Moment;
}

const isFact = (told: string | Fact): told is Fact => typeof told !== 'string';

/** The summaries that are plain strings, which go under the prose. */
export const bareFactsOf = (beats: Beat[]): string[] =>
  beats.flatMap(({ summary = [] }) => summary).filter((told) => typeof told === 'string');

/** Each beat's facts, and its moments that have none. Each of those follows the moment before it. */
function inOrder(beats: Beat[]): Told[] {
  const held: Fact[] = [];
  let foretold: string | undefined;
  const all = beats.flatMap(({ moments, summary = [] }) => {
    const facts = [summary].flat().filter(isFact);
    if (foretold && moments[0]?.name === foretold) [facts.length, foretold] = [0, undefined];
    foretold ??= facts[0]?.foretells;
    const isTold = (moment: Moment): boolean => facts.some((fact) => fact.moment === moment);
    if (facts[0]?.isAnswer) held.push(...facts.splice(0));
    else if (facts.length) facts.push(...held.splice(0));
    const told: Told[] = facts.map((fact) => ({ fact, moment: fact.moment }));
    moments.forEach((moment, at) => {
      if (!isTold(moment))
        told.splice(told.findIndex((each) => at > 0 && each.moment === moments[at - 1]) + 1, 0, { moment });
    });
    return told;
  });
  return [...all, ...held.map((fact) => ({ fact }))];
}

/** For each fact that is told by a sentence, those that it is joined with, itself among them. */
function likeFacts(facts: Fact[]): Map<Fact, Fact[]> {
  const byKey = new Map<string, Fact[]>();
  let run = 0;
  return new Map(
    facts.map((fact) => {
      const { like } = fact;
      // What one blow alone has brought about must not seem to follow from several.
      if (!like) run++;
      const others = like ? cached(byKey, like.isCause ? run + like.key : like.key, () => []) : [];
      others.push(fact);
      return [fact, others];
    }),
  );
}

/** `written` has the story's line for each moment that has one. `textOf` gives its bare words. */
export function linesOf(beats: Beat[], written: Map<Moment, Line | null>, textOf: (line: Line) => string): Line[] {
  const told = inOrder(beats).map(({ fact, moment }) => ({ fact, line: moment && written.get(moment) }));
  const joined = likeFacts(told.flatMap(({ fact, line }) => (line ? [] : (fact ?? []))));
  const lines: Line[] = [];
  for (const [at, { fact, line }] of told.entries()) {
    if (!line && fact?.isPreamble && told[at + 1]?.line && told[at + 1].fact) continue;
    if (line) lines.push(fact ? withFact(line, fact, textOf(line), told[at - 1]?.fact) : line);
    const all = fact && joined.get(fact);
    // Blows are told where the first falls, and what comes of them after the last.
    if (!all || fact !== all.at(fact.like?.isCause ? 0 : -1)) continue;
    const parts = all.flatMap(({ like }) => like?.part ?? []);
    const text = startSentence(fact.like && all.length > 1 ? fact.like.join(parts) : fact.text);
    const last = lines.at(-1);
    // Sentences run on, since a phone shows few lines.
    if (last && !last.html) last.fact += ` ${text}`;
    else lines.push({ html: '', fact: text });
  }
  return lines;
}

function withFact(line: Line, { text, beside, about }: Fact, words: string, before?: Fact): Line {
  const [fact, figure] = [
    startSentence(text),
    beside?.(words, about !== undefined && about === before?.about && !before.isPreamble) ?? text,
  ];
  return { ...line, fact, ...(figure && { figure: figure === text ? fact : figure }) };
}
