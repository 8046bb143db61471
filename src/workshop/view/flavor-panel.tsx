import { h, type ComponentChildren } from 'preact';
import { messageOf } from '../../kernel/mistake';
import type { Cast } from '../../tools/flavor/preview';
import { sectionsOf } from '../../tools/check/report-sections';
import { draw } from '../../view/dom';
import type { Preview } from '../frame/protocol';
import { noFindings, type Findings } from '../running/findings';
import type { DraftRunner } from '../running/draft-runner';
import { button, note, selectField, table } from './parts';

/** A preview of any flavor passage, and the report's tables. */
interface FlavorPanel {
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
  /** A table may have thousands of rows, so only those that are open are drawn. */
  const opened = new Set<string>();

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
      redraw();
    };
    if (chosen) runner.preview(chosen, cast)?.then(answered, (error) => answered(messageOf(error)));
    redraw();
  }

  function previewView(): ComponentChildren {
    if (!chosen)
      return note('Give a passage the tags "flavor hit", and each of its paragraphs is a line for a blow that lands.');
    const shown = typeof preview === 'object' ? preview : undefined;
    const { actor = '', target = '' } = cast ?? shown ?? {};
    const recast = (changes: Partial<Cast>): void => ((cast = { actor, target, ...changes }), refresh());
    const { flavor } = findings;
    const ids = fighters();
    return [
      <div class="fields">
        {selectField('Passage', flavor, flavor.indexOf(chosen), (index) => choose(flavor[index]))}
        {selectField('Actor', ids, ids.indexOf(actor), (index) => recast({ actor: ids[index] }))}
        {selectField('Target', ids, ids.indexOf(target), (index) => recast({ target: ids[index] }))}
      </div>,
      typeof preview === 'string' && note(preview),
      shown && (
        <ul class="lines" aria-label="How it reads">
          {shown.lines.map(({ line, text }) => (
            <li>{button(text || '(This one comes out empty.)', () => goToLine(line))}</li>
          ))}
        </ul>
      ),
    ];
  }

  function toggled(title: string, isOpen: boolean): void {
    if (isOpen) opened.add(title);
    else opened.delete(title);
    redraw();
  }

  function redraw(): void {
    const sections = (findings.report ? sectionsOf(findings.report) : []).map(
      ({ title, about, headings, rows, notes }) => (
        <details key={title} onToggle={({ currentTarget }) => toggled(title, currentTarget.open)}>
          <summary>{title}</summary>
          {opened.has(title) && [note(about), table(headings, rows), notes.map(note)]}
        </details>
      ),
    );
    draw(into, [<div>{previewView()}</div>, sections]);
  }

  return {
    show(latest, news) {
      findings = latest;
      if (news.flavor) refresh();
      else if ('report' in news) redraw();
    },
    follow(passage) {
      if (passage === underCursor) return;
      underCursor = passage;
      if (passage && passage !== chosen && findings.flavor.includes(passage)) choose(passage);
    },
  };
}
