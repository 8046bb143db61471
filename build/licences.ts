import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { inRoot } from './paths';

/** The folders of the packages that these bundled files are from. */
export function packagesIn(paths: string[]): string[] {
  const folders = paths.flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []);
  return [...new Set(folders)].sort().map((folder) => inRoot(folder));
}

export function licenceIn(folder: string): string {
  const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
  if (!file) throw new Error(`${folder} has no licence file, and its notice must be carried.`);
  return readFileSync(join(folder, file), 'utf8').trim();
}

/** Each licence once, under the names of all that it covers. */
export function noticesOf(works: [name: string, folder: string][]): string {
  const covered = new Map<string, string[]>();
  for (const [name, folder] of works) {
    const licence = licenceIn(folder);
    covered.set(licence, [...(covered.get(licence) ?? []), name]);
  }
  return [...covered].map(([licence, names]) => `== ${names.join(', ')} ==\n\n${licence}`).join('\n\n\n');
}
