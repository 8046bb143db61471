/** What a playtest adds to a story's page. */
import { seedStream } from '../../../kernel/dice';
import { escapeScript, withFirstScript } from '../../../twee/html';
import { withoutPack } from '../../../twee/pack-markers';
import { parsePublished } from '../../../twee/parse-published';
import type { RunPlan } from '../run-record';

/** The page fires this at its document once the story's scripts have run, with SugarCube's names as its detail. */
export const SCRIPTS_RUN = 'haymaker-scripts-run';

/** And this between its libraries and SugarCube. */
const LIBRARIES_RUN = 'haymaker-libraries-run';

const RESEED = 'haymaker-reseed';

/** Starts the page's chance again, from another luck. */
export function reseed(document: Document, luck: string): void {
  const event = document.createEvent('CustomEvent');
  event.initCustomEvent(RESEED, false, false, seedStream(luck, 'story')[0]);
  document.dispatchEvent(event);
}

/**
 * Seeds all of a page's chance, and must run before its scripts. Each passage starts a new stream, so that an animation
 * which draws for as long as it is watched changes nothing later. jQuery draws as it searches, and not alike in every
 * browser, so that is taken back.
 */
export const luckScript = (luck: string): string => `(() => {
  let visit = ${seedStream(luck, 'story')[0]}, state = visit;
  const word = () => {
    let z = (state = (state + 0x9e3779b9) | 0);
    z = Math.imul(z ^ (z >>> 16), 0x21f0aaad);
    z = Math.imul(z ^ (z >>> 15), 0x735a2d97);
    return (z ^ (z >>> 15)) >>> 0;
  };
  Math.random = () => word() / 2 ** 32;
  crypto.getRandomValues = (list) => (list.forEach((_, place) => (list[place] = word())), list);
  crypto.randomUUID = () => '00000000-0000-4000-8000-000000000000'.replace(/0/g, () => (word() % 16).toString(16));
  document.addEventListener('${LIBRARIES_RUN}', () => {
    const { seedrandom } = Math;
    state = visit;
    for (const [holder, name] of [[jQuery.find, 'matches'], [jQuery.find, 'matchesSelector'], [jQuery, 'find']]) {
      const search = holder[name];
      holder[name] = Object.assign((...given) => {
        const before = state;
        try { return search(...given); } finally { state = before; }
      }, search);
    }
    Math.seedrandom = function (seed, options, done) {
      const isOpen = seed == null || options === true || options?.entropy;
      const closed = typeof options === 'object' && { ...options, entropy: false };
      return seedrandom.call(this, isOpen ? String(seed) + word() : seed, closed, done);
    };
  });
  document.addEventListener('${RESEED}', ({ detail }) => void (state = visit = detail));
  document.addEventListener('${SCRIPTS_RUN}', ({ detail }) =>
    detail.jQuery(document).on(':passageinit', () => void ((state = visit), (state = visit = word()))));
})();`;

/** The ways in which a story can go back through its history, or look at it. */
const USES_HISTORY =
  /<<back\b|\b(Engine\s*\.\s*(backward|forward|go|goTo)|[sS]tate\s*\.\s*(history|peek|index|activeIndex|bottom|length|size|expired|has|go|goTo|backward))\b|history-backward/;

const READS_DATA = /tw-(story|passage)data/;

const NAMES = 'Config, Dialog, LoadScreen, Passage, State, Story, jQuery, setup';

/** Only a story's own script can see SugarCube's names, so one more is put after the last. */
export function pageForRuns(html: string, { from }: Pick<RunPlan, 'from'>): string {
  const start = from === undefined ? '' : `Config.passages.start = ${JSON.stringify(from)};`;
  const serial = `Serial: typeof Serial === 'object' ? Serial : JSON`;
  const { data, passages } = parsePublished(html, 'the story');
  const texts = passages.map(({ text }) => withoutPack(text));
  const [usesHistory, readsData] = [USES_HISTORY, READS_DATA].map((sign) => texts.some((text) => sign.test(text)));
  const code = `${start}document.dispatchEvent(new CustomEvent('${SCRIPTS_RUN}', { detail: { ${NAMES}, ${serial}, usesHistory: ${usesHistory}, readsData: ${readsData} } }));`;
  const end = html.lastIndexOf('<', data.end - 1);
  const between = `<script id="script-haymaker">document.dispatchEvent(new Event('${LIBRARIES_RUN}'))</script>`;
  const after = html.slice(end).replace(/<script id="script-sugarcube"/, (tag) => between + tag);
  return `${html.slice(0, end)}<script type="text/twine-javascript">${escapeScript(code)}</script>${after}`;
}

/** The story for a browser, in which the presses of this run give this run. */
export const pageWithLuck = (html: string, plan: RunPlan): string =>
  withFirstScript(pageForRuns(html, plan), luckScript(plan.luck));
