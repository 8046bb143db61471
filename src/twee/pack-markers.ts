/** The pack starts with this and its version, and ends with PACK_END, so it can be found in a story's script. */
export const PACK_START = '/*! Haymaker ';
export const PACK_END = '/*! end of Haymaker */';

/** Where the first pack pasted into a script starts and ends. */
export function findPack(script: string): { start: number; end: number } | undefined {
  // Only a real banner has a version: a script may well quote the markers.
  const start = script.search(/\/\*! Haymaker \d+\.\d+\.\d+/);
  // Patterns, as this code is in the pack too, which must hold each marker only once.
  const end = start < 0 ? null : /\/\*! end of Haymaker \*\//.exec(script.slice(start));
  return end ? { start, end: start + end.index + end[0].length } : undefined;
}

/** A script without any pack pasted into it. */
export function withoutPack(script: string): string {
  const pack = findPack(script);
  return pack ? `${script.slice(0, pack.start)};${withoutPack(script.slice(pack.end))}` : script;
}
