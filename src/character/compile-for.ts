import type { StoryValue, StoryValues } from '../kernel/fight';
import { DefinitionCompiler } from './compiler';
import type { Scene } from './rules';

/** Compiles more formulas for a scene that has begun, and reads what they ask of the story. */
export function compileFor<Made>(
  { book, state }: Scene,
  read: (expression: string) => StoryValue,
  compile: (compiler: DefinitionCompiler) => Made,
): Made {
  const compiler = new DefinitionCompiler(book.config, book.supplies);
  const made = compile(compiler);
  state.story = {
    ...state.story,
    ...readAll(
      compiler.made.flatMap(({ asks }) => asks),
      read,
    ),
  };
  return made;
}

export const readAll = (expressions: string[], read: (expression: string) => StoryValue): StoryValues =>
  Object.fromEntries(expressions.map((expression) => [expression, read(expression)]));
