import { messageOf } from '../../kernel/mistake';
import { h, patch, view, type Child } from '../../view/dom';
import type { Draft } from '../draft/draft';
import type { Editor } from '../editor/editor';
import { numbersIn, type WrittenNumber } from '../editor/numbers';
import { ALL_READERS, noFindings, READERS, type Findings, type FightWithOdds } from '../running/findings';
import { tune, type TuningParts, type TuningRequest } from '../running/tune';
import { figureView } from './odds-view';
import { button, field, fillSelect, note, table } from './parts';
import { hasEffect, tuningVerdict } from './tuning-words';

/** Every fight's odds, and the form that tunes a number. */
export interface BalancePanel {
  show(findings: Findings): void;
  /** Picks the number that the cursor is on, if any. */
  follow(offset: number): void;
  /** Picks a fight, and moves the focus to the form. */
  openOn(fight: number): void;
  /** The text has changed, so a tuning under way is of no use. */
  interrupt(): void;
}

export interface BalanceParts extends Pick<TuningParts, 'assets' | 'hiddenFrames'> {
  editor: Editor;
  draft(): Draft;
  goToLine(line: number): void;
}

const USUAL_PERCENT = 85;

export function createBalancePanel(into: HTMLElement, parts: BalanceParts): BalancePanel {
  const { editor } = parts;
  let findings = noFindings();
  let listed: { text: string; numbers: WrittenNumber[] } = { text: '', numbers: [] };
  let fight = 0;
  /** Until the author picks, it is the Health of the last fighter in the fight who has a number for it. */
  let picked: number | undefined;
  let running: AbortController | undefined;
  let status = '';
  /** The last edit was a tuning. */
  let canUndo = false;

  const fights: HTMLSelectElement = h('select', { onchange: () => ((fight = fights.selectedIndex), draw()) });
  const numbers: HTMLSelectElement = h('select', {
    onchange: () => editor.reveal(listed.numbers[(picked = numbers.selectedIndex)].from),
  });
  const readers = fillSelect(h('select'), Object.values(READERS), 0);
  const wanted = h('input', {
    type: 'number',
    min: 1,
    max: 99,
    value: USUAL_PERCENT,
    required: true,
    inputmode: 'numeric',
  });
  const submit = h('button', { class: 'primary' });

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
    draw();
  }

  function stop(why: string): void {
    running?.abort();
    running = undefined;
    say(why);
  }

  async function start(): Promise<void> {
    const number = listed.numbers[pickedIndex()];
    const wish: TuningRequest = {
      draft: parts.draft(),
      fight: findings.fights[fight],
      number,
      reader: ALL_READERS[readers.selectedIndex],
      target: wanted.valueAsNumber / 100,
    };
    const { signal } = (running = new AbortController());
    try {
      const tuned = await tune(wish, { ...parts, signal, trying: (value) => say(`Trying ${value}…`) });
      running = undefined;
      const isChange = hasEffect(tuned) && tuned.best.value !== number.value;
      if (isChange) editor.change([{ from: number.from, to: number.to, insert: String(tuned.best.value) }]);
      say(tuningVerdict(wish, tuned), isChange);
    } catch (error) {
      stop(`It cannot be tuned. ${messageOf(error)}`);
    }
  }

  function undo(): void {
    editor.undo();
    submit.focus();
    say('Undone. The number is as it was.');
  }

  function onsubmit(event: Event): void {
    event.preventDefault();
    // In the field of the win rate, Ctrl+Z would undo the typing there and not the tuning.
    submit.focus();
    if (running) stop('Stopped. The text is as it was.');
    else if (findings.phase === 'checking') say('The last edit is still being checked. Try again in a moment.');
    else void start();
  }

  function formView(): Child {
    if (!listed.numbers.length) return note('To tune a fight, give a fighter a number, such as health 40.');
    const fightLabels = findings.fights.map(({ passage, title }) => `${passage}: ${title}`);
    patch(submit, running ? 'Stop' : 'Tune it');
    return view(
      'form',
      { class: 'fields', 'aria-label': 'Tune a number', onsubmit },
      fightLabels.length > 1 && field('Fight', fillSelect(fights, fightLabels, fight)),
      field(
        'Number to tune',
        fillSelect(
          numbers,
          listed.numbers.map(({ label }) => label),
          pickedIndex(),
        ),
      ),
      field('For', readers),
      field('Wins, in %', wanted),
      submit,
      canUndo && button('Undo', undo),
    );
  }

  const rowOf = (each: FightWithOdds): Child[] => [
    button([view('b', {}, each.passage), ` ${each.title}`], () => parts.goToLine(each.firstLine), { class: 'plain' }),
    ...ALL_READERS.map((reader) => figureView(each, reader)),
  ];

  function draw(): void {
    if (!findings.fights.length) {
      const none =
        findings.phase === 'checking'
          ? 'Checking…'
          : 'No fight can be played yet. Write a <<fight>>, or mend its mistakes.';
      return patch(into, note(none));
    }
    patch(
      into,
      table(
        ['Fight', ...Object.values(READERS)],
        findings.fights.map(rowOf),
        findings.fights.map(({ notes }) => notes.join(' ')),
      ),
      formView(),
      view('p', { class: 'tuning', role: 'status' }, status || 'Pick a number in the list, or put the cursor on it.'),
    );
  }

  return {
    show(latest) {
      findings = latest;
      fight = Math.max(0, Math.min(fight, findings.fights.length - 1));
      if (findings.phase !== 'checking') listNumbers();
      draw();
    },
    follow(offset) {
      if (listed.text !== parts.draft().text) return;
      const index = listed.numbers.findIndex(({ from, to }) => from <= offset && offset <= to);
      if (index < 0 || index === picked) return;
      picked = index;
      draw();
    },
    openOn(chosen) {
      fight = chosen;
      draw();
      numbers.focus();
    },
    interrupt: () => stop(running ? 'Stopped, as the text has changed.' : ''),
  };
}
