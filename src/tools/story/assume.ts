import { isVariable } from '../../formula/story-expression';
import { messageOf, Mistake, quote } from '../../kernel/mistake';
import { attempt } from '../attempt';
import type { RunningStory } from './running-story';

const PLACEHOLDER_VALUE = 10;

/** Runs `work` with the story's variables as `code` sets them, and puts them back. */
export function runWithAssume<Result>({ tools }: RunningStory, code: string | undefined, work: () => Result): Result {
  if (code === undefined) return work();
  return tools.undoing(() => {
    const { host } = tools.app;
    try {
      // `$player.hp to 20` may stand for a story that has not made `$player` yet.
      for (const [, holder] of code.matchAll(/(\$[\w$.]+)\.[\w$]+\s*(?:to\b|=(?!=))/g)) {
        const path = holder.split('.').map((_, depth, names) => names.slice(0, depth + 1).join('.'));
        for (const step of path.filter(isVariable))
          if (host.evaluate(step) === undefined) host.evaluate(`${step} = {}`);
      }
      host.evaluate(code);
    } catch (error) {
      const fix = 'Write it as in <<set>>: assume "$level to 3, $potions to 2".';
      throw new Mistake(`assume: ${quote(code)} cannot be worked out: ${messageOf(error)}. ${fix}`);
    }
    return work();
  });
}

export function withEvaluate(story: RunningStory, evaluate: (expression: string) => unknown): RunningStory {
  // In a list, so that one which is unset gets no placeholder.
  const variable = (name: string): unknown => Object(attempt(() => evaluate(`[${name}]`)))[0] ?? undefined;
  return { ...story, app: { ...story.app, host: { ...story.app.host, evaluate, variable } } };
}

/** The story as a reader usually comes to a fight, by that fight's `assume`. Its real variables never change. */
export function withAssumedValues(story: RunningStory, code: string | undefined): RunningStory {
  if (code === undefined) return story;
  const values = new Map<string, unknown>();
  return withEvaluate(story, (expression) => {
    const evaluate = (): unknown => story.app.host.evaluate(expression);
    if (!values.has(expression)) values.set(expression, runWithAssume(story, code, evaluate));
    return values.get(expression);
  });
}

/** The story with a placeholder for whatever it has yet to set. */
export const withPlaceholders = (story: RunningStory): RunningStory =>
  withEvaluate(story, (expression) => attempt(() => story.app.host.evaluate(expression)) ?? PLACEHOLDER_VALUE);
