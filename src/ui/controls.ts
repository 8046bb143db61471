import type { Choice, Screen, ToggleGroup } from '../core/screen';
import type { Say } from '../core/words';
import { dieView } from './die';
import { view, type Attributes, type Child, type View } from './dom';
import type { Action, FightPage } from './fight-page';
import { part } from './part';

const NUMBER_KEYS = 9;

/** So many choices read better as a list than as a row of cards. */
export function isMenu({ choices }: Screen): boolean {
  return choices.length > NUMBER_KEYS;
}

function button(attributes: Attributes, run: () => void, unavailable: string | undefined, ...children: Child[]): View {
  // A `disabled` button would drop the focus and hide its reason from the keyboard.
  const state = unavailable === undefined ? { onclick: () => run() } : { 'aria-disabled': true };
  return view('button', { type: 'button', class: 'haymaker-button', ...attributes, ...state }, children);
}

function small(name: string, text?: string): Child {
  return text && [' ', part(name, text)];
}

export function actionButton(action: Action, primary = false): View {
  const { id, label, pressed } = action;
  const look = primary && { class: 'haymaker-button haymaker-primary' };
  return button({ key: id, 'data-action': id, 'aria-pressed': pressed, ...look }, () => action.run(), undefined, label);
}

/** A row of buttons. The first is the main one, unless the row is `plain`. */
export function actionsView(actions: Action[], { plain } = { plain: false }): Child {
  return view(
    'div',
    { class: 'haymaker-actions' },
    actions.map((action, index) => actionButton(action, !plain && !index)),
  );
}

function choiceButton(page: FightPage, choice: Choice, index: number, say: Say): View {
  const { option, label, figure, hint, die, unavailable } = choice;
  return button(
    // Keyed by place, so the focus stays where it is when attacks give way to defenses.
    { key: index, 'aria-keyshortcuts': index < NUMBER_KEYS ? index + 1 : undefined },
    () => page.choose(option),
    unavailable,
    view('b', {}, label),
    die && dieView(die, say),
    unavailable ? small('hint', unavailable) : [small('odds', figure), small('hint', hint)],
  );
}

function toggleGroup(page: FightPage, { label, toggles }: ToggleGroup, place: number): View {
  return view(
    'div',
    { key: place, class: 'hm-toggles', role: 'group', 'aria-label': label },
    part('label', label),
    toggles.map(({ label, hint, on, draft, unavailable }, key) =>
      button(
        { key, 'aria-pressed': on },
        () => page.redraft(draft),
        unavailable,
        view('b', {}, label),
        small('hint', unavailable ?? hint),
      ),
    ),
  );
}

/** What the reader can do next: the choices and their toggles, or whatever stands in their place. */
export function controlsView(page: FightPage, say: Say): Child {
  const { screen, handover, watching, ending } = page;
  const actions = ending?.actions ?? (handover ? [handover.action] : watching);
  if (actions) return actionsView(actions);
  const count = screen.choices.length;
  return [
    view(
      'div',
      {
        class: 'haymaker-choices',
        'data-menu': isMenu(screen),
        'data-row': count > 4 ? 'many' : count === 4 && 'four',
      },
      screen.choices.map((choice, index) => choiceButton(page, choice, index, say)),
    ),
    screen.toggles?.map((group, place) => toggleGroup(page, group, place)),
  ];
}

export function legendView({ screen, ending }: FightPage, key: 'above' | 'below'): Child {
  const lines = !ending && screen.legend?.map((line) => view('span', {}, line, ' '));
  return lines && view('span', { class: 'hm-legend', key }, lines);
}
