import { findProgram } from '../../../src/cli/find-program';

export const PHONE = { width: 360, height: 640 };

/** The little that a test may ask of every engine alike. */
export interface Tab {
  open(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  /** The value of an expression in the page. It must be plain JSON. */
  evaluate(expression: string): Promise<unknown>;
  /** A real click, by the pointer, on the first element that matches. */
  click(selector: string): Promise<unknown>;
  /** A real press of a key that types this character. */
  press(character: string): Promise<unknown>;
  /** Closes the whole browser. */
  close(): Promise<unknown>;
}

/** The program that an environment variable names, or else the first of `names` on PATH. */
export function programFor(title: string, variable: string, names: string[]): string {
  const named = process.env[variable];
  const found = (named ? [named] : names).map((name) => findProgram(name)).find(Boolean);
  if (found) return found;
  throw new Error(
    named
      ? `${variable} names ${named}, which is not a program.`
      : `${title} was not found. Put ${names[0]} on PATH, or name it in the ${variable} environment variable.`,
  );
}
