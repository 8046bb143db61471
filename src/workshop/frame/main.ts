// Runs in a story's sandboxed frame, ahead of SugarCube, and does there what the workshop asks.
import { createBirpc } from 'birpc';
import { messageOf } from '../../kernel/mistake';
import { awaitFirstPassage, type PageLog } from '../../tools/story/start-log';
import { createJobs } from './jobs';
import { installMemoryStorage } from './memory-storage';
import type { FrameEvents, FrameJobs } from './protocol';
import { showPassage } from './show-passage';

const POLL_MS = 20;

/** The story starts again with each edit, and must not take the keyboard from the one who is typing. */
function keepFocusOutside(): void {
  const { focus } = HTMLElement.prototype;
  HTMLElement.prototype.focus = function (options) {
    if (document.hasFocus()) focus.call(this, options);
  };
}

function logPage(): PageLog {
  const log: PageLog = { errors: [], warnings: [], missingScripts: [] };
  for (const [level, list] of [['error', log.errors] as const, ['warn', log.warnings] as const]) {
    const print = console[level];
    console[level] = (...parts: unknown[]) => {
      list.push(parts.map(String).join(' '));
      print(...parts);
    };
  }
  const noteError = ({ target, message }: ErrorEvent): void => {
    if (target instanceof HTMLScriptElement) log.missingScripts.push(target.getAttribute('src') ?? 'a script');
    else if (target === window) log.errors.push(message);
  };
  addEventListener('error', noteError, true);
  addEventListener('unhandledrejection', ({ reason }) => log.errors.push(messageOf(reason)));
  return log;
}

/** A file that is dropped here would take the story's place. Once told, the workshop covers the frame. */
function passOnDrags(event: DragEvent): void {
  if (!event.dataTransfer?.types.includes('Files')) return;
  event.preventDefault();
  void workshop.filesDragged();
}

addEventListener('dragover', passOnDrags);
addEventListener('drop', passOnDrags);
installMemoryStorage();
keepFocusOutside();
const log = logPage();
const starting = awaitFirstPassage(window, log, POLL_MS, (message) => workshop.alerted(message));
const jobs: FrameJobs = createJobs(
  log,
  starting,
  (place) => showPassage(place, workshop),
  (reply) => workshop.replied(reply),
);
const workshop = createBirpc<FrameEvents, FrameJobs>(jobs, {
  post: (message) => parent.postMessage(message, '*'),
  on: (receive) => addEventListener('message', ({ source, data }) => source === parent && receive(data)),
  eventNames: ['loaded', 'replied', 'arrived', 'restarted', 'filesDragged', 'alerted'],
  // A result that cannot be sent then fails its job, which would otherwise never be answered.
  onGeneralError: () => true,
});
void workshop.loaded();
