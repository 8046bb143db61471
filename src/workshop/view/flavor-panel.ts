import { messageOf } from '../../kernel/mistake';
import type { Cast } from '../../tools/flavor/preview';
import { sectionsOf } from '../../tools/check/report-sections';
import { h, patch, view, type Child } from '../../view/dom';
import type { Preview } from '../frame/protocol';
import { noFindings, type Findings } from '../running/findings';
import type { DraftRunner } from '../running/draft-runner';
import { button, field, fillSelect, note, table } from './parts';

/** A preview of any flavor passage, and the report's tables. */
export interface FlavorPanel {
  show(findings: Findings, news: Partial<Findings>): void;
  /** Previews the passage that the cursor has come to, if it is flavor. */
  follow(passage: string | undefined): void;
}

export function createFlavorPanel(
  into: HTMLElement,
  runner: DraftRunner,
  goToLine: (line: number) => void,
): FlavorPanel {
  let findings = noFindings();
  let chosen: string | undefined;
  let underCursor: string | undefined;
  let cast: Cast | undefined;
  let preview: Preview | string | undefined;
  let asked = 0;

  const recast = (): void => ((cast = { actor: actor.value, target: target.value }), refresh());
  const passages: HTMLSelectElement = h('select', { onchange: () => choose(passages.value) });
  const [actor, target] = [h('select', { onchange: recast }), h('select', { onchange: recast })];
  const fighters = (): string[] => findings.lexicon?.ids.fighter ?? [];

  function choose(passage: string): void {
    [chosen, cast] = [passage, undefined];
    refresh();
  }

  function refresh(): void {
    const { flavor } = findings;
    if (!chosen || !flavor.includes(chosen)) chosen = flavor.find((name) => name === underCursor) ?? flavor.at(0);
    if (cast && ![cast.actor, cast.target].every((id) => fighters().includes(id))) cast = undefined;
    const turn = ++asked;
    const answered = (answer: Preview | string): void => {
      if (turn === asked) preview = answer;
      draw();
    };
    if (chosen) runner.preview(chosen, cast)?.then(answered, (error) => answered(messageOf(error)));
    draw();
  }

  function previewView(): Child {
    if (!chosen)
      return note('Give a passage the tags "flavor hit", and each of its paragraphs is a line for a blow that lands.');
    const shown = typeof preview === 'object' ? preview : undefined;
    const castField = (label: string, select: HTMLSelectElement, role: keyof Cast): Child =>
      field(label, fillSelect(select, fighters(), fighters().indexOf((cast ?? shown)?.[role] ?? '')));
    const lineView = ({ line, text }: Preview['lines'][number]): Child =>
      view(
        'li',
        {},
        button(text || '(This one comes out empty.)', () => goToLine(line)),
      );
    return [
      view(
        'div',
        { class: 'fields' },
        field('Passage', fillSelect(passages, findings.flavor, findings.flavor.indexOf(chosen))),
        castField('Actor', actor, 'actor'),
        castField('Target', target, 'target'),
      ),
      typeof preview === 'string' && note(preview),
      shown && view('ul', { class: 'lines', 'aria-label': 'How it reads' }, shown.lines.map(lineView)),
    ];
  }

  function draw(): void {
    const sections = findings.report ? sectionsOf(findings.report) : [];
    patch(
      into,
      view('div', {}, previewView()),
      sections.map(({ title, about, headings, rows, notes }) =>
        view(
          'details',
          { key: title },
          view('summary', {}, title),
          note(about),
          table(headings, rows),
          notes.map(note),
        ),
      ),
    );
  }

  return {
    show(latest, news) {
      findings = latest;
      if (news.flavor) refresh();
      else if ('report' in news) draw();
    },
    follow(passage) {
      if (passage === underCursor) return;
      underCursor = passage;
      if (passage && passage !== chosen && findings.flavor.includes(passage)) choose(passage);
    },
  };
}
