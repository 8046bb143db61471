// Runs in a lane's frame. It opens a fresh frame for each run, and hands that its port.
import type { FromRun, ToLane } from '../protocol';

/** The size of the command's page. */
const SIZE = { width: '1024', height: '768' };
const kept = { page: '' };

function play({ source, data, ports: [port] }: MessageEvent<ToLane>): void {
  if (source !== parent) return;
  kept.page = data.html ?? kept.page;
  port.postMessage({ beat: 0, passage: 'StoryInit' } satisfies FromRun);
  // A frame's name is the one thing that it can read before its scripts run.
  const frame = Object.assign(document.createElement('iframe'), SIZE, {
    name: JSON.stringify(data.order),
    srcdoc: kept.page,
  });
  frame.addEventListener('load', () => frame.contentWindow?.postMessage(null, '*', [port]), { once: true });
  document.body.replaceChildren(frame);
}

if (location.protocol === 'about:') {
  // Chromium gives a blob of no origin a process of its own. So lanes use a core each, and one that freezes stops no other frame.
  location.replace(URL.createObjectURL(new Blob([document.documentElement.outerHTML], { type: 'text/html' })));
} else {
  addEventListener('message', play);
  parent.postMessage('ready', '*');
}
