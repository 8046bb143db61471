import type { DOMWindow } from 'jsdom';
import { awaitFirstPassage, type PageLog } from '../../tools/story/start-log';
import { CliError } from '../cli-error';
import { makePage, type PageOptions } from './make-page';

export type BootOptions = Pick<PageOptions, 'prepare' | 'folders'>;

export interface BootedStory extends PageLog {
  /** `window.SugarCube` holds `State`, `Engine`, `setup` and the rest. */
  window: DOMWindow;
  close: () => void;
}

const POLL_MS = 10;

/** What jsdom lacks is no fault of the story's. */
const JSDOM_GAP = /^(Not implemented|Could not parse CSS)/;

const asText = (parts: unknown[]): string => parts.map(String).join(' ');

/** Runs a built story in real SugarCube, off the network, until its first passage is shown. */
export async function bootStory(html: string, { prepare, folders }: BootOptions = {}): Promise<BootedStory> {
  const log: PageLog = { errors: [], warnings: [], missingScripts: [] };
  const { errors, warnings, missingScripts } = log;
  let starting: Promise<string | undefined> | undefined;

  const window = await makePage(html, {
    folders,
    listen: (console) =>
      console
        .on('error', (...parts) => errors.push(asText(parts)))
        .on('warn', (...parts) => warnings.push(asText(parts)))
        .on('jsdomError', ({ message }) => JSDOM_GAP.test(message) || errors.push(message)),
    onRejection: (message) => errors.push(message),
    onMissingScript: (address) => missingScripts.push(address),
    prepare(page) {
      starting = awaitFirstPassage(page, log, POLL_MS);
      prepare?.(page);
    },
  });

  const failure = await starting;
  if (!failure) return { ...log, window, close: () => window.close() };
  window.close();
  throw new CliError(failure);
}
