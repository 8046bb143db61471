/** The pack starts with this and its version, and ends with PACK_END, so it can be found in a story's script. */
export const PACK_START = '/*! Haymaker ';
export const PACK_END = '/*! end of Haymaker */';

/** A script without any pack pasted into it. */
export function withoutPack(script: string): string {
  // Only a real banner has a version: a script may well quote the markers.
  const start = script.search(/\/\*! Haymaker \d+\.\d+\.\d+/);
  const end = start < 0 ? -1 : script.indexOf(PACK_END, start);
  return end < 0 ? script : `${script.slice(0, start)};${withoutPack(script.slice(end + PACK_END.length))}`;
}
