/** A translation, as `haymaker strings` writes it. */
import { messageOf } from '../kernel/mistake';
import { errorAt } from './story';

export const isStringsFile = (file: string): boolean => /\.strings\.json$/i.test(file);

const FIX =
  'Each line is "key": "text", with straight quotes and a comma after all but the last. In a text, write " as \\". Nothing else may stand in the file, not even a comment.';

/** Not every engine says where JSON fails, but each line of a translation can be read alone. */
function faultyLine(json: string, error: unknown): number {
  const [, position] = /at position (\d+)/.exec(messageOf(error)) ?? [];
  if (position) return json.slice(0, Number(position)).split('\n').length;
  return json.split('\n').findIndex((line) => !/^\s*([{}]|".*":\s*".*",?)?\s*$/.test(line)) + 1 || 1;
}

/** The script that gives a story these strings. Its lines are those of the file. */
export function stringsAsScript(text: string, file: string): string {
  // A shell empties the file that it is to write before the command reads it.
  const json = text.trimEnd() || '{}';
  let table: unknown;
  try {
    table = JSON.parse(json);
  } catch (error) {
    throw errorAt(
      { file, line: faultyLine(json, error) },
      `this is not JSON, here or at the end of the line above. ${FIX}`,
    );
  }
  if (!table || typeof table !== 'object' || Array.isArray(table))
    throw errorAt({ file, line: 1 }, `this is not a table of strings, between { and }. ${FIX}`);
  for (const [key, value] of Object.entries(table)) {
    if (typeof value === 'string') continue;
    const line = json.split(JSON.stringify(key))[0].split('\n').length;
    throw errorAt({ file, line }, `"${key}" must be text, in quotes. Keys are not nested: write "fight.continue".`);
  }
  return `setup.haymaker.strings = ${json};`;
}
