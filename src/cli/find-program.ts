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
export function findProgram(name: string): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  const places = basename(name) === name ? folders.map((folder) => join(folder, name)) : [name];
  const endings = process.platform === 'win32' ? ['.exe', ''] : [''];
  return places.flatMap((place) => endings.map((ending) => resolve(place + ending))).find(isProgram);
}
