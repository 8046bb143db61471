export const EVENTS_PATH = '/.haymaker/events';

/** What the server tells each open page. */
export interface Status {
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
export function livePage(build: string, html: string = PLACEHOLDER): string {
  const end = html.lastIndexOf('</body>');
  return end < 0 ? html + liveScript(build) : html.slice(0, end) + liveScript(build) + html.slice(end);
}
