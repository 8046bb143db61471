/** Which files are tables, and their text. */
import { getOwn } from '../kernel/json';
import { decodeText } from '../twee/decode-text';
import { StoryError } from '../twee/story';
import { MOST, TABLE_KINDS, type TableKind } from './table';

const NAMES: Record<string, TableKind> = {
  ...TABLE_KINDS,
  ...Object.fromEntries(Object.values(TABLE_KINDS).map((kind) => [kind, kind])),
  manoeuvres: 'maneuver',
};

export const SAVE_AS_CSV = 'Save it as CSV in UTF-8, which Excel calls "CSV UTF-8".';

export const fileNameOf = (file: string): string => file.replace(/^.*[/\\]/, '');

export const isDelimited = (file: string): boolean => /\.[ct]sv$/i.test(file);
export const isWorkbook = (file: string): boolean => /\.(xls[xmb]?|ods|numbers)$/i.test(file);

/** What a file's name says that it holds. A download from Google Sheets is named as "Book - Sheet (1).csv". */
export function kindNamed(file: string): TableKind | undefined {
  const name = fileNameOf(file).replace(/(\.[ct]sv)?\.\w+$/i, '');
  const sheet = name.replace(/^.* - |\(\d+\)\s*$/g, '');
  return getOwn(NAMES, sheet.trim().toLowerCase());
}

export function refuseLargeTable(file: string, size: number): void {
  if (size <= MOST.megabytes * 1024 * 1024) return;
  const message = `a table may be at most ${MOST.megabytes} MB. Split it, or delete the empty rows at its end.`;
  throw new StoryError([{ file, message }]);
}

export const decodeTable = (bytes: Uint8Array, file: string): string => decodeText(bytes, file, SAVE_AS_CSV);
