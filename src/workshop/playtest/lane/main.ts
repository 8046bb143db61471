// Runs in a lane's frame. It opens a fresh frame for each run, and passes on what that says.
import type { FromLane, ToLane } from '../protocol';

/** The size of the command's page. */
const SIZE = { width: '1024', height: '768' };

const send = (message: FromLane): void => parent.postMessage(message, '*');
let page = '';
let frame: HTMLIFrameElement | undefined;

function play({ order, html = page }: ToLane): void {
  page = html;
  // A frame's name is the one thing that it can read before its scripts run.
  frame = Object.assign(document.createElement('iframe'), SIZE, { name: JSON.stringify(order), srcdoc: page });
  document.body.append(frame);
  send({ beat: 0, passage: 'StoryInit' });
}

function hear({ source, data }: MessageEvent): void {
  if (source === parent) return play(data);
  // A story may post messages of its own to its parent.
  const message: FromLane | undefined = data?.haymakerRun;
  if (source !== frame?.contentWindow || typeof message !== 'object') return;
  if ('run' in message) frame.remove();
  send(message);
}

if (location.protocol === 'about:') {
  // Chromium gives a blob of no origin a process of its own. So lanes use a core each, and one that freezes stops no other frame.
  location.replace(URL.createObjectURL(new Blob([document.documentElement.outerHTML], { type: 'text/html' })));
} else {
  addEventListener('message', hear);
  send('ready');
}
