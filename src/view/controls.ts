import type { Choice, Toggle, ToggleGroup } from '../kernel/screen';
import { actionButton, buttonView } from './button';
import { dieView } from './die';
import { view, type Child, type View } from './dom';
import { hasSides, modeOf, type Drawing } from './drawing';
import type { Action, FightPage } from './fight-page';
import { foldsOf, type Fold } from './folds';
import { explained } from './glossary';
import { part } from './part';
import { targetLinks } from './state-line';

const NUMBER_KEYS = 9;

const isFoldable = (page: FightPage): boolean => hasSides(page) || page.screen.choices.some(({ group }) => group);

/** So many choices, with nothing to fold them by, read better as a list than as a row of cards. */
export function isMenu(page: FightPage): boolean {
  return modeOf(page) === 'choosing' && page.screen.choices.length > NUMBER_KEYS && !isFoldable(page);
}

/** A row of buttons. The first is the main one, unless the row is `plain`. */
export function actionsView(actions: Action[], { plain = false, prose = false } = {}): Child {
  return view(
    'div',
    { class: 'haymaker-actions' },
    actions.map((action, index) => actionButton(action, { primary: !plain && !index, prose })),
  );
}

/** The small print after a label, by class. In prose it is one aside in brackets. */
function smallPrint({ prose, say }: Drawing, texts: Record<string, string | undefined>): Child {
  const given = Object.entries(texts).filter(([, text]) => text);
  if (!prose) return given.map(([name, text]) => [' ', part(name, text)]);
  if (!given.length) return [];
  const [open, close] = say('ui.prose.aside').split('{text}');
  const parts = given.map(([name, text], place) => part(name, place > 0 && say('ui.prose.comma'), text));
  return part('aside', open, parts, close);
}

/** Says what a button means, and why it cannot be pressed. Small screens have no room for that on the button. */
function explainButton({ page, open }: Drawing, { label, hint, unavailable }: Choice | Toggle): void {
  const [{ meaning }] = explained(page, [label]);
  const text = [unavailable?.replace(/[\p{L}\p{N}]$/u, '$&.'), meaning || hint].filter(Boolean).join(' ');
  open({ gloss: text ? { terms: [{ term: label, meaning: text }] } : undefined });
}

function choiceButton(drawing: Drawing, choice: Choice, index: number, place: number): View {
  const { page, say, prose } = drawing;
  const { option, label, figure, cost, hint, die, unavailable } = choice;
  const barred = unavailable !== undefined;
  const attributes = {
    // Keyed by place, so the focus stays where it is when attacks give way to defenses.
    key: index,
    hidden: place < 0,
    'aria-keyshortcuts': place >= 0 && place < NUMBER_KEYS ? place + 1 : undefined,
    // A `disabled` button would drop the focus and hide its reason from the keyboard.
    'aria-disabled': barred || undefined,
  };
  const details = [
    die && !prose && dieView(die, say),
    smallPrint(drawing, barred ? { why: unavailable } : { odds: figure, hint, cost }),
  ];
  const run = (): void => (barred ? explainButton(drawing, choice) : page.choose(option));
  return buttonView({ label, run, attributes, details }, drawing);
}

function toggleGroup(drawing: Drawing, { label, toggles }: ToggleGroup, place: number): View {
  const buttons = toggles.map((toggle, key) => {
    const { hint, on, draft, unavailable } = toggle;
    const barred = unavailable !== undefined;
    const run = (): void => {
      if (!barred) drawing.page.redraft(draft);
      if (barred || !on) explainButton(drawing, toggle);
      else drawing.open({ gloss: undefined });
    };
    const attributes = { key, 'aria-pressed': on, 'aria-disabled': barred || undefined };
    const details = smallPrint(drawing, { hint: unavailable ?? hint });
    return buttonView({ label: toggle.label, run, attributes, details }, drawing);
  });
  const attributes = { key: place, class: 'hm-toggles', role: 'group', 'aria-label': label };
  return view('div', attributes, part('label', label), buttons);
}

function foldTabs(drawing: Drawing, folds: Fold[], shown: Fold): View {
  const tabs = folds.map((fold, key) => {
    const attributes = { key, 'aria-expanded': fold === shown };
    return buttonView({ label: fold.label, run: () => drawing.open({ fold: key }), attributes }, drawing);
  });
  return view('div', { class: 'hm-folds', role: 'group', 'aria-label': drawing.say('ui.folds') }, tabs);
}

function choicesView(drawing: Drawing): Child {
  const { page, say, opened, prose } = drawing;
  const { choices, toggles } = page.screen;
  const folds = isFoldable(page) ? foldsOf(choices, say) : [];
  const usable = folds.find((fold) => fold.choices.some(({ unavailable }) => unavailable === undefined));
  const fold: Fold | undefined = folds[opened.fold ?? -1] ?? usable ?? folds[0];
  const shown = fold?.choices ?? choices;
  return [
    prose && targetLinks(drawing),
    fold && foldTabs(drawing, folds, fold),
    view(
      'div',
      { class: 'haymaker-choices', 'data-menu': isMenu(page), 'data-count': shown.length },
      choices.map((choice, index) => choiceButton(drawing, choice, index, shown.indexOf(choice))),
    ),
    toggles?.map((group, place) => toggleGroup(drawing, group, place)),
  ];
}

function promptView({ page, say }: Drawing): View {
  const { screen, question, ending, paused, handover } = page;
  const spoils = ending && !question && screen.spoils;
  return view(
    'div',
    { class: 'hm-prompt', 'aria-live': 'polite', 'aria-atomic': true },
    question?.message ?? ending?.headline ?? (paused ?? handover)?.message ?? screen.prompt,
    spoils &&
      spoils.length > 0 &&
      view(
        'ul',
        { class: 'hm-spoils', 'aria-label': say('ui.spoils') },
        spoils.map((line) => view('li', {}, ' ', line)),
      ),
  );
}

/** What the reader can do next: the choices and their toggles, or whatever stands in their place. */
export function controlsView(drawing: Drawing): View {
  const { page, say, prose } = drawing;
  const { screen, question, ending, paused, handover, watching } = page;
  const waiting = paused ?? handover;
  const actions = question?.actions ?? ending?.actions ?? (waiting ? [waiting.action] : watching);
  return view(
    'div',
    { class: 'hm-decision' },
    !handover && !!screen.notes?.length && part('notes', part('label', say('ui.secret')), ' ', screen.notes.join(' ')),
    promptView(drawing),
    view(
      'div',
      { class: 'hm-controls', 'data-toggles': !actions && !!screen.toggles?.length },
      actions ? actionsView(actions, { prose }) : choicesView(drawing),
    ),
  );
}
