import { StoryError } from './story';

export interface StoryFormat {
  file: string;
  version: string;
  /** The page, with places for the story's name and data. */
  source: string;
}

const OLDEST = '2.30.0';

export const compareVersions = (a: string, b: string): number => a.localeCompare(b, 'en', { numeric: true });

/** Refuses another story format, or a SugarCube too old for the pack. An unstated version passes. */
export function requireSugarCube(name: string, version: string, place: { file: string; line?: number }): void {
  if (name.toLowerCase() === 'sugarcube' && (!version || compareVersions(version, OLDEST) >= 0)) return;
  const found = `${name} ${version}`.trim();
  throw new StoryError([{ ...place, message: `this is ${found}, and Haymaker needs SugarCube ${OLDEST} or later.` }]);
}

/** A format file is JSON inside a call. Harlowe's ends with a function, so there only the name can be read. */
function fieldsOf(text: string): Partial<Record<'name' | 'version' | 'source', unknown>> {
  try {
    return JSON.parse(text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1)) as object;
  } catch {
    return /"name"\s*:\s*"Harlowe"/.test(text) ? { name: 'Harlowe', version: '', source: '' } : {};
  }
}

/** Reads the text of a SugarCube `format.js`. */
export function parseFormat(text: string, file: string): StoryFormat {
  const { name, version, source } = fieldsOf(text);
  const notAFormat = new StoryError([
    { file, message: 'this is not a story format. Name the format.js of SugarCube 2.' },
  ]);
  if (typeof name !== 'string' || typeof version !== 'string' || typeof source !== 'string') throw notAFormat;
  requireSugarCube(name, version, { file });
  if (!source.includes('{{STORY_DATA}}')) throw notAFormat;
  return { file, version, source };
}
