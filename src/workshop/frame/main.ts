function memoryStorage(): Storage {
  const items = new Map<string, string>();
  return {
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index] ?? null,
    getItem: (key) => items.get(String(key)) ?? null,
    setItem: (key, value) => void items.set(String(key), String(value)),
    removeItem: (key) => void items.delete(String(key)),
    clear: () => items.clear(),
  };
}

/** A sandbox has no storage, and SugarCube will not start without some. This lasts as long as the frame. */
export function installMemoryStorage(): void {
  for (const name of ['localStorage', 'sessionStorage']) {
    Object.defineProperty(window, name, { value: memoryStorage(), configurable: true });
  }
  Object.defineProperty(document, 'cookie', { get: () => '', set: () => undefined, configurable: true });
}

// Runs in a story's sandboxed frame, ahead of SugarCube, and does there what the workshop asks.
import { messageOf } from '../../kernel/mistake';
import { StoryError } from '../../twee/story';
import { createWorkers, drive } from './jobs';
import type { FromFrame, JobName, Request, ToFrame } from './protocol';
import { watchStart } from './watch-start';

const tell = (message: FromFrame): void => parent.postMessage(message, '*');

/** The story starts again with each edit, and must not take the keyboard from the one who is typing. */
function keepFocusOutside(): void {
  const { focus } = HTMLElement.prototype;
  HTMLElement.prototype.focus = function (options) {
    if (document.hasFocus()) focus.call(this, options);
  };
}

/** A file that is dropped here would take the story's place. Once told, the workshop covers the frame. */
function passOnDrags(event: DragEvent): void {
  if (!event.dataTransfer?.types.includes('Files')) return;
  event.preventDefault();
  tell({ type: 'files-dragged' });
}

addEventListener('dragover', passOnDrags);
addEventListener('drop', passOnDrags);
installMemoryStorage();
keepFocusOutside();
const start = watchStart((message) => tell({ type: 'alert', message }));
const workers = createWorkers(start, tell);

async function answer<Name extends JobName>({ id, name, input }: Request<Name>): Promise<void> {
  try {
    await start.started;
    tell({ type: 'done', id, output: await drive(workers[name](input)) });
  } catch (error) {
    tell({ type: 'failed', id, message: error instanceof StoryError ? error.problems[0].message : messageOf(error) });
  }
}

addEventListener('message', ({ source, data }: MessageEvent<ToFrame>) => {
  if (source !== parent) return;
  if (data.type === 'job') void answer(data);
  else tell({ type: 'alive' });
});
tell({ type: 'alive' });
