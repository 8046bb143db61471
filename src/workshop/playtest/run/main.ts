// Runs in the frame of one run, ahead of SugarCube, and plays it.
import { Journal } from '../../../tools/playtest/journal';
import { Reader } from '../../../tools/playtest/players/reader';
import type { Run } from '../../../tools/playtest/run-record';
import { addStandIns } from '../../../tools/playtest/page/stand-ins';
import { yieldToEvents } from '../../../tools/threads/between-events';
import { installMemoryStorage } from '../../frame/memory-storage';
import type { FromRun } from '../protocol';

// A story's script may put something else under these names.
const lane = parent;
const { stringify } = JSON;
const workshop: { port?: MessagePort } = {};
const send = (message: FromRun): void => workshop.port?.postMessage(message);
const report = (run: Run): void => send({ run: stringify(run) });

/** The lane's policy refuses every file. As in the command, a script or a sheet comes empty, so a story that waits for it goes on. */
function answerEmpty(event: Event): void {
  const { target } = event;
  if (!(target instanceof HTMLScriptElement || target instanceof HTMLLinkElement)) return;
  if (target instanceof HTMLScriptElement) {
    journal.lacksScript = true;
    journal.request(target.getAttribute('src') ?? '');
  }
  event.stopImmediatePropagation();
  target.dispatchEvent(new Event('load'));
}

const journal = new Journal(JSON.parse(window.name));
window.name = '';
installMemoryStorage();
addStandIns(window);
// Otherwise a link to "#" would lead to the lane's address.
document.head.append(Object.assign(document.createElement('base'), { href: 'about:srcdoc' }));
// A playtest is silent, and the browser's refusal to play a sound is no error of the story's.
HTMLMediaElement.prototype.play = () => Promise.resolve();
// No policy covers these.
Object.assign(window, { RTCPeerConnection: undefined, webkitRTCPeerConnection: undefined });
addEventListener('error', answerEmpty, true);
addEventListener('unhandledrejection', ({ reason }) => journal.error(`Uncaught (in promise) ${String(reason)}`));
addEventListener('beforeunload', () => journal.giveUp('left-page'));
addEventListener('pagehide', () =>
  report(journal.finish(journal.end ?? { passage: journal.passage, cause: 'left-page' })),
);

const reader = new Reader(window, journal, {
  breathe: yieldToEvents,
  pulse: (beat, passage) => send({ beat, passage }),
});
// The port comes once the page has loaded. The story cannot start sooner, as its clock stands still.
addEventListener('message', (event) => {
  if (event.source !== lane) return;
  event.stopImmediatePropagation();
  [workshop.port] = event.ports;
  void reader.play().then(report);
});
