/** A story's variables as text, which another page of that story can take up. */
import type { App } from '../../play/app';
import type { Variables } from '../../play/host';
import { withEvaluate } from './assume';
import { scratchCopy, type RunningStory } from './running-story';

/** The parts of `$haymaker` that are about games already begun. */
const OF_GAMES = ['fight', 'tournament', 'past', 'waiting', 'undone', 'asking'];

/** What SugarCube writes its saves with. Chromium has a class named Serial too. */
const serialOf = ({ host }: App): Pick<JSON, 'stringify' | 'parse'> =>
  Object(host.evaluate(`typeof Serial === 'object' ? Serial : JSON`));

export function savedVariables(app: App): string {
  const { haymaker, ...own } = app.host.variables();
  const lasting = Object.entries(Object(haymaker)).filter(([field]) => !OF_GAMES.includes(field));
  return serialOf(app).stringify(haymaker ? { ...own, haymaker: Object.fromEntries(lasting) } : own);
}

export const revivedVariables = (app: App, text: string): Variables => serialOf(app).parse(text);

/**
 * The story as it stood with these variables. Its real ones never change. `values` are those that some code had then,
 * such as `visited("Inn")`.
 */
export function withVariables(story: RunningStory, text: string, values: Record<string, unknown> = {}): RunningStory {
  const { app: real } = story.tools;
  const held = revivedVariables(real, text);
  const known = new Map(Object.entries(values));
  let isInPlace = false;

  function undoing<Result>(work: () => Result): Result {
    const was = isInPlace;
    return story.tools.undoing(() => {
      if (!was) real.host.setVariables(revivedVariables(real, text));
      isInPlace = true;
      try {
        return work();
      } finally {
        isInPlace = was;
      }
    });
  }

  function evaluate(code: string): unknown {
    // Meanwhile a variable may have been given another value.
    if (isInPlace) return code.includes('$') || !(code in values) ? real.host.evaluate(code) : values[code];
    if (!known.has(code))
      known.set(
        code,
        undoing(() => real.host.evaluate(code)),
      );
    return known.get(code);
  }

  const { app } = withEvaluate(scratchCopy({ ...story, app: real }), evaluate);
  app.host.variables = () => (isInPlace ? real.host.variables() : held);
  app.host.currentVisit = real.host.currentVisit;
  return { ...story, app, tools: { ...story.tools, app, undoing } };
}
