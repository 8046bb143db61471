/** What the reader opens over the fight without leaving it: the rules, the topics, and a term's meaning. */
import { actionButton } from './button';
import { view, type Child, type View } from './dom';
import { modeOf, type Drawing, type Opened } from './drawing';
import type { Action } from './fight-page';
import { explained, termsView } from './glossary';

type Sheet = NonNullable<Opened['sheet']>;

/** These must be in reach at all times, so they come first and never wrap out of sight. */
const SAFETY = ['stop', 'mute', 'topics', 'rules'];

function rulesBody({ page, say, prose }: Drawing): Child {
  const { sections, terms } = page.explain?.() ?? { sections: [], terms: [] };
  const labels = modeOf(page) === 'choosing' ? page.screen.choices.map(({ label }) => label) : [];
  const choices = explained(page, labels).filter(({ meaning }) => meaning);
  const others = terms.filter(({ term }) => !labels.includes(term));
  const section = (heading: string, body: Child): Child => [
    view('b', { role: 'heading', 'aria-level': 3 }, heading),
    body,
  ];
  return [
    sections.map(({ heading, lines }) =>
      section(
        heading,
        lines.map((line) => view('p', {}, line)),
      ),
    ),
    choices.length > 0 && section(say('ui.rules.choices'), termsView(choices)),
    others.length > 0 && section(say('ui.rules.terms'), termsView(others)),
    view('p', {}, !prose && [say('ui.rules.cards'), ' '], say('ui.rules.keys')),
  ];
}

function topicsBody({ page, say, prose }: Drawing): Child {
  const toggles = page.topics?.map((topic) => actionButton(topic, { prose }));
  return [view('p', {}, say('ui.topics.about')), view('div', { class: 'hm-topics' }, toggles)];
}

export function sheetView(drawing: Drawing): Child {
  const { say, opened, open, prose } = drawing;
  if (!opened.sheet) return undefined;
  const title = say(`ui.${opened.sheet}`);
  const close = { id: 'close', label: say('ui.close'), run: () => open({ sheet: undefined }) };
  return view(
    'div',
    { key: opened.sheet, class: 'hm-sheet', role: 'dialog', 'aria-label': title },
    view(
      'div',
      { class: 'hm-sheet-head' },
      view('b', { role: 'heading', 'aria-level': 2 }, title),
      actionButton(close, { prose }),
    ),
    view(
      'div',
      { class: 'hm-sheet-body', tabindex: 0, role: 'region', 'aria-label': title },
      opened.sheet === 'rules' ? rulesBody(drawing) : topicsBody(drawing),
    ),
  );
}

/** It is always there, so that a screen reader hears what is put in it. */
export function glossView({ opened: { gloss }, open }: Drawing): View {
  return view(
    'div',
    { class: 'hm-gloss', 'aria-live': 'polite', tabindex: gloss && 0, onclick: () => open({ gloss: undefined }) },
    gloss && [gloss.title && view('b', {}, gloss.title), termsView(gloss.terms)],
  );
}

export const moreAction = ({ say, opened, open }: Drawing): Action => ({
  id: 'more',
  label: say(opened.log ? 'ui.less' : 'ui.more'),
  run: () => open({ log: !opened.log, sheet: undefined }),
});

export function toolsView(drawing: Drawing): View {
  const { page, say, opened, open, prose } = drawing;
  const opener = (id: Sheet): Action => ({
    id,
    label: say(`ui.${id}`),
    run: () => open({ sheet: opened.sheet === id ? undefined : id }),
  });
  const tools = [
    ...page.tools,
    ...(page.topics?.length ? [opener('topics')] : []),
    ...(page.explain ? [opener('rules')] : []),
    ...(prose ? [moreAction(drawing)] : []),
  ];
  const rank = ({ id }: Action): number => (SAFETY.includes(id) ? SAFETY.indexOf(id) : SAFETY.length);
  return view(
    'div',
    { class: 'hm-tools' },
    tools.sort((a, b) => rank(a) - rank(b)).map((tool) => actionButton(tool, { prose })),
  );
}
