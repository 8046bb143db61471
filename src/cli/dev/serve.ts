export const EVENTS_PATH = '/.haymaker/events';

/** What the server tells each open page. */
interface Status {
  /** Changes with each good build. */
  build: string;
  error?: string;
}

const PLACEHOLDER =
  '<!doctype html><html lang="en"><meta charset="utf-8"><title>Haymaker</title><body style="background:#111"></body></html>';

const ERROR_STYLE = `position:fixed;z-index:2147483647;inset:0 0 auto;max-height:60vh;margin:0;padding:1em 1.25em;
  overflow:auto;overflow-wrap:anywhere;white-space:pre-wrap;font:15px/1.5 monospace;color:#fff;background:#611`;

/** A plain reload is enough to keep the fight: SugarCube and the pack restore it from the session. */
const liveScript = (build: string): string => `<script>
(() => {
  const notice = document.createElement('pre');
  notice.id = 'haymaker-build-error';
  notice.setAttribute('role', 'alert');
  notice.style.cssText = ${JSON.stringify(ERROR_STYLE)};
  const events = new EventSource('${EVENTS_PATH}');
  events.onmessage = ({ data }) => {
    const { build, error } = JSON.parse(data);
    if (build !== ${JSON.stringify(build)}) {
      events.close();
      location.reload();
    } else if (error) {
      notice.textContent = 'The story did not build. Mend this and save again.\\n\\n' + error;
      document.body.append(notice);
    } else notice.remove();
  };
})();
</script>`;

/** The story with the script that reloads it and shows build errors. The file on disk never has that script. */
function livePage(build: string, html: string = PLACEHOLDER): string {
  const end = html.lastIndexOf('</body>');
  return end < 0 ? html + liveScript(build) : html.slice(0, end) + liveScript(build) + html.slice(end);
}

import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { wrongCall } from '../cli-error';
import sirv from 'sirv';

interface LiveServer {
  url: string;
  showStory: (html: string) => void;
  /** Shown over the last good story. */
  showError: (message: string) => void;
  close: () => void;
}

const LOOPBACK = '127.0.0.1';
/** A fixed port keeps the browser's saves from one run to the next. */
const USUAL_PORT = 4625;

/** Another site can point its own name at loopback, but cannot make the browser send ours. */
const OWN_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/i;

async function listen(server: Server, port: number | undefined): Promise<void> {
  try {
    await once(server.listen(port ?? USUAL_PORT, LOOPBACK), 'listening');
  } catch (error) {
    if (port === undefined) return listen(server, 0);
    const cause = (error as NodeJS.ErrnoException).code === 'EADDRINUSE' ? 'is in use' : 'cannot be used';
    throw wrongCall(`Port ${port} ${cause}. Choose another with --port, or leave that option out.`);
  }
}

/** Serves the story, and the files in `folder` that it may link to, to this computer alone. */
export async function serve(folder: string, port?: number): Promise<LiveServer> {
  const listeners = new Set<ServerResponse>();
  const serveFile = sirv(folder, { dev: true, extensions: [] });
  let status: Status = { build: '' };
  let page = livePage(status.build);

  const tell = (listener: ServerResponse): void => void listener.write(`data: ${JSON.stringify(status)}\n\n`);
  const announce = (next: Status): void => {
    status = next;
    listeners.forEach(tell);
  };

  const server = createServer((request, response) => {
    const [path] = (request.url ?? '/').split('?');
    if (!OWN_HOST.test(request.headers.host ?? '')) {
      response.writeHead(403).end(`Open this story at ${LOOPBACK} or localhost.`);
    } else if (path === '/' || path === '/index.html') {
      response.writeHead(200, { 'content-type': 'text/html; charset=utf-8', 'cache-control': 'no-store' }).end(page);
    } else if (path === EVENTS_PATH) {
      response.writeHead(200, { 'content-type': 'text/event-stream', 'cache-control': 'no-store' });
      listeners.add(response.on('close', () => listeners.delete(response)));
      tell(response);
    } else if (/(\/|\\|%2f|%5c)(\.|%2e)/i.test(path)) {
      // In its dev mode sirv would serve hidden files.
      response.writeHead(404).end();
    } else {
      // Browsers always ask for an icon, and log an error if there is none.
      serveFile(request, response, () => void response.writeHead(path === '/favicon.ico' ? 204 : 404).end());
    }
  });
  await listen(server, port);

  return {
    url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`,
    showStory(html) {
      const build = randomUUID();
      page = livePage(build, html);
      announce({ build });
    },
    showError: (error) => announce({ build: status.build, error }),
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
