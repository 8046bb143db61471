/** The row of tools under a fight, and the two dialogs that it opens over the fight: Rules and Topics. */
import { h, type ComponentChildren, type VNode } from 'preact';
import { actionButton } from './button';
import type { Action } from './fight-page';
import { modeOf, type FightProps } from './fight-props';
import { meaningsOf, TermList } from './glossary';

/** These must be in reach at all times, so they come first and never wrap out of sight. */
const FIRST_TOOLS = ['stop', 'mute', 'topics', 'rules', 'sound', 'pace'];

const section = (heading: string, body: ComponentChildren): ComponentChildren => [
  <b role="heading" aria-level={3}>
    {heading}
  </b>,
  body,
];

function Rules({ page, say, prose }: FightProps): ComponentChildren {
  const { sections, terms } = page.explain?.() ?? { sections: [], terms: [] };
  const labels = modeOf(page) === 'choosing' ? page.screen.choices.map(({ label }) => label) : [];
  const choices = meaningsOf(page, labels).filter(({ meaning }) => meaning);
  const others = terms.filter(({ term }) => !labels.includes(term));
  return [
    sections.map(({ heading, lines }) =>
      section(
        heading,
        lines.map((line) => <p>{line}</p>),
      ),
    ),
    choices.length > 0 && section(say('ui.rules.choices'), <TermList terms={choices} />),
    others.length > 0 && section(say('ui.rules.terms'), <TermList terms={others} />),
    <p>
      {!prose && `${say('ui.rules.cards')} `}
      {say('ui.rules.keys')}
    </p>,
  ];
}

function Topics({ page, say, prose }: FightProps): ComponentChildren {
  return [
    <p>{say('ui.topics.about')}</p>,
    <div class="hm-topics">{page.topics?.map((topic) => actionButton(topic, prose))}</div>,
  ];
}

export function Dialog(fight: FightProps): VNode {
  const { say, opened, open, prose } = fight;
  const title = say(`ui.${opened.dialog}`);
  return (
    <div key={opened.dialog} class="hm-sheet" role="dialog" aria-label={title}>
      <div class="hm-sheet-head">
        <b role="heading" aria-level={2}>
          {title}
        </b>
        {actionButton({ id: 'close', label: say('ui.close'), run: () => open({ dialog: undefined }) }, prose)}
      </div>
      <div class="hm-sheet-body" tabindex={0} role="region" aria-label={title}>
        {opened.dialog === 'rules' ? <Rules {...fight} /> : <Topics {...fight} />}
      </div>
    </div>
  );
}

export const readAllAction = ({ say, opened, open }: FightProps): Action => ({
  id: 'more',
  label: say(opened.log ? 'ui.less' : 'ui.more'),
  run: () => open({ log: !opened.log, dialog: undefined }),
});

export function Toolbar(fight: FightProps): VNode {
  const { page, say, opened, open, prose } = fight;
  const opener = (id: 'rules' | 'topics'): Action => ({
    id,
    label: say(`ui.${id}`),
    run: () => open({ dialog: opened.dialog === id ? undefined : id }),
  });
  const tools = [...page.tools];
  if (page.topics?.length) tools.push(opener('topics'));
  if (page.explain) tools.push(opener('rules'));
  if (prose) tools.push(readAllAction(fight));
  const rank = ({ id }: Action): number => [...FIRST_TOOLS, id].indexOf(id);
  return <div class="hm-tools">{tools.sort((a, b) => rank(a) - rank(b)).map((tool) => actionButton(tool, prose))}</div>;
}
