/** One run, as HTML. */
import { documentOf, html, type Html } from '../../report/html';
import type { Run } from '../run-record';
import { many } from './blocks';
import { wordsHtml, type Links } from './markup';
import { endOf, stepsOf, type Step } from './run-steps';
import { PLAYTEST_STYLES } from './styles';

/** Of a long run inside a report, the steps that are kept: at its start, at its end, and about each error. */
const KEPT = { first: 150, last: 600, beforeError: 40, afterError: 10, errors: 10 };

function shortened(steps: Step[]): Step[] {
  const errors = steps.flatMap(({ type }, place) => (type === 'error' ? place : [])).slice(0, KEPT.errors);
  const isKept = (place: number): boolean =>
    place < KEPT.first ||
    place >= steps.length - KEPT.last ||
    errors.some((error) => place >= error - KEPT.beforeError && place <= error + KEPT.afterError);
  let skipped = 0;
  return steps.flatMap((step, place): Step[] => {
    skipped = isKept(place) ? 0 : skipped + 1;
    if (!skipped) return [step];
    return isKept(place + 1)
      ? [
          {
            type: 'aside',
            text: `${many(skipped, 'step')} left out, which the workshop shows and the command’s --replay prints`,
          },
        ]
      : [];
  });
}

function stepHtml({ type, text }: Step, links: Links): Html {
  if (type === 'passage')
    return html`<p class="visit" data-passage="${text}">${wordsHtml([{ passage: text }], links)}</p>`;
  if (type === 'error') return html`<p class="alarm">Error: ${text}</p>`;
  return html`<p class="${type}" dir="auto">
    ${type === 'press' && html`<span class="unseen">Presses: </span>`}${text}
  </p>`;
}

export function runHtml(run: Run, links: Links, isShortened: boolean): Html {
  const steps = isShortened ? shortened(stepsOf(run)) : stepsOf(run);
  return html`<div class="run">
    ${steps.map((step) => stepHtml(step, links))}
    <p class="end">${wordsHtml(endOf(run), links)}</p>
  </div>`;
}

/** What goes in a page's `<main>`, under `PLAYTEST_STYLES`. */
export const runBody = (run: Run, title: string, { hasButtons }: Pick<Links, 'hasButtons'> = {}): Html =>
  html`<header>
      <h1>${title}</h1>
      <p>Run ${run.id}</p>
    </header>
    <section>${runHtml(run, { anchors: new Map(), hasButtons }, false)}</section>`;

export const runPage = (run: Run, title: string): string =>
  documentOf(`${title}: run ${run.id}`, PLAYTEST_STYLES, runBody(run, title));
