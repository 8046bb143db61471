// Runs in a story's sandboxed frame, ahead of SugarCube, and does there what the workshop asks.
import { messageOf } from '../../kernel/mistake';
import { StoryError } from '../../twee/story';
import { drive } from './drive';
import { createWorkers } from './jobs';
import { lendStorage } from './memory-storage';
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
lendStorage();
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
