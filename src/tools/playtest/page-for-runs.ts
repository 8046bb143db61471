/** What a playtest adds to a story's page. */
import { seedStream } from '../../kernel/dice';
import { escapeScript } from '../../twee/html';
import { parsePublished } from '../../twee/parse-published';
import type { RunPlan } from './run-record';

/** The page fires this at its document once the story's scripts have run, with SugarCube's names as its detail. */
export const SCRIPTS_RUN = 'haymaker-scripts-run';

/**
 * Seeds all of a page's chance, and must run before its scripts. Each passage starts a new stream, so that an animation
 * which draws for as long as it is watched changes nothing later.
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
  document.addEventListener('${SCRIPTS_RUN}', ({ detail }) =>
    detail.jQuery(document).on(':passageinit', () => void ((state = visit), (state = visit = word()))));
})();`;

const NAMES = 'Config, Dialog, LoadScreen, Passage, State, Story, jQuery, setup';

/** Only a story's own script can see SugarCube's names, so one more is put after the last. */
export function pageForRuns(html: string, { from }: Pick<RunPlan, 'from'>): string {
  const start = from === undefined ? '' : `Config.passages.start = ${JSON.stringify(from)};`;
  const serial = `Serial: typeof Serial === 'undefined' ? JSON : Serial`;
  const code = `${start}document.dispatchEvent(new CustomEvent('${SCRIPTS_RUN}', { detail: { ${NAMES}, ${serial} } }));`;
  const end = html.lastIndexOf('<', parsePublished(html, 'the story').data.end - 1);
  return `${html.slice(0, end)}<script type="text/twine-javascript">${escapeScript(code)}</script>${html.slice(end)}`;
}

/** First in the head, ahead of whatever a published page has there. */
export const withFirstScript = (html: string, code: string): string =>
  html.replace(/<head(\s[^>]*)?>/i, (head) => `${head}<script>${escapeScript(code)}</script>`);

/** The story for a browser, in which the presses of this run give this run. */
export const pageWithLuck = (html: string, plan: RunPlan): string =>
  withFirstScript(pageForRuns(html, plan), luckScript(plan.luck));
