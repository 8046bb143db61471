import { createRef, h, type ComponentChildren, type VNode } from 'preact';
import { messageOf } from '../../kernel/mistake';
import { draw } from '../../view/dom';
import type { Draft } from '../draft/draft';
import type { Editor } from '../editor/editor';
import { numbersIn, type WrittenNumber } from '../editor/numbers';
import type { ArrivalFinder } from '../playtest/arrivals';
import { noFindings, type Findings, type FightWithOdds } from '../running/findings';
import { hasEffect } from '../running/try-values';
import { tune, type TuningParts, type TuningRequest } from '../running/tune';
import { ALL_READERS, READERS } from '../running/weigh';
import { arrivalsView, findingView } from './arrivals-view';
import { figureView, weighingView } from './odds-view';
import { button, field, note, progressView, selectField, table } from './parts';
import { tuningVerdict } from './tuning-verdict';

/** Every fight's odds, and the form that tunes a number. */
interface BalancePanel {
  show(findings: Findings): void;
  /** Picks the number that the cursor is on, if any. */
  follow(offset: number): void;
  /** Picks a fight, and moves the focus to the form. */
  openOn(fight: number): void;
  /** The text or the arrivals have changed, so a tuning under way is of no use. */
  interrupt(what: string): void;
}

interface BalanceParts extends Pick<TuningParts, 'assets' | 'hiddenFrames' | 'workers' | 'arrivals'> {
  arrivalFinder: ArrivalFinder;
  editor: Editor;
  draft(): Draft;
  goToLine(line: number): void;
}

const NUMBER_FIELD = 'Number to tune';
const USUAL_PERCENT = '85';

export function createBalancePanel(into: HTMLElement, parts: BalanceParts): BalancePanel {
  const { editor } = parts;
  let findings = noFindings();
  let listed: { text: string; numbers: WrittenNumber[] } = { text: '', numbers: [] };
  let fight = 0;
  /** Until the author picks, it is the Health of the last fighter in the fight who has a number for it. */
  let picked: number | undefined;
  let running: AbortController | undefined;
  let status = '';
  /** The value that a tuning under way has come to, and how much of it is done, from 0 to 1. */
  let tried = 0;
  let progress = 0;
  /** The last edit was a tuning. */
  let canUndo = false;
  let reader = 0;
  let wantedPercent = USUAL_PERCENT;
  const submit = createRef<HTMLButtonElement>();

  function listNumbers(): void {
    const { text } = parts.draft();
    if (text === listed.text || !findings.lexicon) return;
    // The fighters' own figures are the ones most often tuned.
    const others = Object.keys(findings.lexicon.macros).filter((macro) => macro !== 'fighter');
    listed = { text, numbers: [...numbersIn(text, ['fighter']), ...numbersIn(text, ['set', ...others])] };
  }

  function pickedIndex(): number {
    const health = /\bhealth-stat\s+"([\w-]+)"/.exec(listed.text)?.[1] ?? 'health';
    const isHealth = new RegExp(`: (health|stamina|${health}) `);
    const healths = listed.numbers.map(({ label }) => isHealth.test(label) && label.split(':')[0]);
    const cast = findings.fights[fight]?.title.split(/[\s,]+/) ?? [];
    const [usual = 0] = cast
      .reverse()
      .map((id) => healths.lastIndexOf(id))
      .filter((index) => index >= 0);
    return Math.max(0, Math.min(picked ?? usual, listed.numbers.length - 1));
  }

  function say(text: string, hasChanged: boolean = false): void {
    status = text;
    canUndo = hasChanged;
    redraw();
  }

  function stop(why: string): void {
    running?.abort();
    running = undefined;
    say(why);
  }

  async function start(): Promise<void> {
    const number = listed.numbers[pickedIndex()];
    const request: TuningRequest = {
      draft: parts.draft(),
      fight: findings.fights[fight],
      number,
      reader: ALL_READERS[reader],
      target: Number(wantedPercent) / 100,
    };
    const { signal } = (running = new AbortController());
    function trying(value: number, done: number): void {
      if (signal.aborted) return;
      [tried, progress] = [value, done];
      // A screen reader hears this once, and not each value.
      say('Tuning…');
    }
    try {
      const tuned = await tune(request, { ...parts, signal, trying });
      if (signal.aborted) return;
      stop('');
      const isChange = hasEffect(tuned.tries) && tuned.best.value !== number.value;
      if (isChange) editor.change([{ from: number.from, to: number.to, insert: String(tuned.best.value) }]);
      say(tuningVerdict(request, tuned), isChange);
    } catch (error) {
      if (!signal.aborted) stop(`It cannot be tuned. ${messageOf(error)}`);
    }
  }

  function undo(): void {
    editor.undo();
    submit.current?.focus();
    say('Undone. The number is as it was.');
  }

  function onSubmit(event: Event): void {
    event.preventDefault();
    // In the field of the win rate, Ctrl+Z would undo the typing there and not the tuning.
    submit.current?.focus();
    if (running) stop('Stopped. The text is as it was.');
    else if (!findings.isRead) say('The last edit is still being checked. Try again in a moment.');
    else void start();
  }

  function formView(): VNode {
    if (!listed.numbers.length) return note('To tune a fight, give a fighter a number, such as health 40.');
    const fights = findings.fights.map(({ passage, title }) => `${passage}: ${title}`);
    const numbers = listed.numbers.map(({ label }) => label);
    const pickNumber = (index: number): void => editor.reveal(listed.numbers[(picked = index)].from);
    return (
      <form class="fields" aria-label="Tune a number" onSubmit={onSubmit}>
        {fights.length > 1 && selectField('Fight', fights, fight, (index) => ((fight = index), redraw()))}
        {selectField(NUMBER_FIELD, numbers, pickedIndex(), pickNumber)}
        {selectField('For', Object.values(READERS), reader, (index) => (reader = index))}
        {field(
          'Wins, in %',
          <input
            type="number"
            min={1}
            max={99}
            required
            inputmode="numeric"
            value={wantedPercent}
            onInput={({ currentTarget }) => (wantedPercent = currentTarget.value)}
          />,
        )}
        <button class="primary" ref={submit}>
          {running ? 'Stop' : 'Tune it'}
        </button>
        {canUndo && button('Undo', undo)}
      </form>
    );
  }

  const rowOf = (each: FightWithOdds): ComponentChildren[] => [
    <button type="button" class="plain" onClick={() => parts.goToLine(each.firstLine)}>
      <b>{each.passage}</b> {each.title}
    </button>,
    ...ALL_READERS.map((reader) => figureView(each, reader)),
  ];

  function redraw(): void {
    if (!findings.fights.length) {
      const none =
        findings.phase === 'checking'
          ? 'Checking…'
          : 'No fight can be played yet. Write a <<fight>>, or mend its mistakes.';
      return draw(into, note(none));
    }
    draw(into, [
      findingView(parts.arrivalFinder) ?? weighingView(findings.fights),
      table(
        ['Fight', ...Object.values(READERS)],
        findings.fights.map(rowOf),
        findings.fights.map(({ notes }) => notes.join(' ')),
      ),
      formView(),
      <div class="tuning">
        <p role="status">{status || 'Pick a number in the list, or put the cursor on it.'}</p>
        {running && progressView(`Trying ${tried}`, progress)}
      </div>,
      arrivalsView(parts.arrivalFinder, parts.draft().text),
    ]);
  }

  return {
    show(latest) {
      findings = latest;
      fight = Math.max(0, Math.min(fight, findings.fights.length - 1));
      if (findings.isRead) listNumbers();
      redraw();
    },
    follow(offset) {
      if (listed.text !== parts.draft().text) return;
      const index = listed.numbers.findIndex(({ from, to }) => from <= offset && offset <= to);
      if (index < 0 || index === picked) return;
      picked = index;
      redraw();
    },
    openOn(chosen) {
      fight = chosen;
      redraw();
      into.querySelector<HTMLElement>(`[name='${NUMBER_FIELD}']`)?.focus();
    },
    interrupt: (what) => stop(running ? `Stopped, as ${what} has changed.` : ''),
  };
}
