import { accessSync, constants, statSync } from 'node:fs';
import { basename, delimiter, join, resolve } from 'node:path';

function isProgram(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}

/** The full path of a program, given its path or a name to look for on PATH. */
export function findProgram(typed: string, platform: string = process.platform): string | undefined {
  const onWindows = platform === 'win32';
  // Its `set` keeps the quotes round a path.
  const unquote = (path: string): string => (onWindows ? path.replaceAll('"', '') : path);
  const name = unquote(typed);
  const folders = (process.env.PATH ?? '').split(delimiter).map(unquote).filter(Boolean);
  const places = basename(name) === name ? folders.map((folder) => join(folder, name)) : [name];
  // There every file passes as executable, even a shell script that npm or Git Bash has left on PATH.
  const ending = onWindows && !/\.exe$/i.test(name) ? '.exe' : '';
  return places.map((place) => resolve(place + ending)).find(isProgram);
}
