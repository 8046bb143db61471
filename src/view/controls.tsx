/** What the reader can do next: the choices and their toggles, or whatever stands in their place. */
import { h, type ComponentChildren, type VNode } from 'preact';
import type { Choice, Toggle } from '../kernel/screen';
import type { Say } from '../kernel/words';
import { Actions, Button } from './button';
import { DieIcon } from './dice';
import { flag } from './dom';
import type { FightPage } from './fight-page';
import { hasSides, modeOf, type FightProps } from './fight-props';
import { meaningsOf } from './glossary';

const NUMBER_KEYS = 9;
/** As many as fit a phone in two rows. */
const MOST_UNFOLDED = 6;

const isFoldable = (page: FightPage): boolean => hasSides(page) || page.screen.choices.some(({ group }) => group);

/** So many choices, with nothing to fold them by, read better as a list than as a row of cards. */
export function isMenu(page: FightPage): boolean {
  return modeOf(page) === 'choosing' && page.screen.choices.length > NUMBER_KEYS && !isFoldable(page);
}

/** A long list by its groups, those in no group first, and each cut into pages. A short list has no folds. */
function foldsOf(choices: Choice[], say: Say): { label: string; choices: Choice[] }[] {
  if (choices.length <= MOST_UNFOLDED) return [];
  return [...new Set([undefined, ...choices.map(({ group }) => group)])].flatMap((group) => {
    const members = choices.filter((choice) => choice.group === group);
    const label = group ?? say('ui.fold.first');
    const pages = Math.ceil(members.length / MOST_UNFOLDED);
    const size = Math.ceil(members.length / pages);
    return Array.from({ length: pages }, (_, page) => ({
      label: page ? say('ui.fold.more', { label, number: page + 1 }) : label,
      choices: members.slice(page * size, (page + 1) * size),
    }));
  });
}

/** The small print after a label, by class. In prose it is one aside in brackets. */
function smallPrint({ prose, say }: FightProps, texts: Record<string, string | undefined>): ComponentChildren {
  const given = Object.entries(texts).filter(([, text]) => text);
  const spans = given.flatMap(([name, text], index) => [
    !prose && ' ',
    <span class={`hm-${name}`}>{prose && index ? say('ui.prose.comma') + text : text}</span>,
  ]);
  if (!prose || !given.length) return spans;
  const [open, close] = say('ui.prose.aside').split('{text}');
  return (
    <span class="hm-aside">
      {open}
      {spans}
      {close}
    </span>
  );
}

/** Says what a button means, and why it cannot be pressed. Small screens have no room for that on the button. */
function explainButton({ page, open }: FightProps, { label, hint, unavailable }: Choice | Toggle): void {
  const [{ meaning }] = meaningsOf(page, [label]);
  const text = [unavailable?.replace(/[\p{L}\p{N}]$/u, '$&.'), meaning || hint].filter(Boolean).join(' ');
  open({ explanation: text ? { terms: [{ term: label, meaning: text }] } : undefined });
}

/** `place` counts the choices that show, and is -1 in a closed fold. It has no key, so the focus keeps its place. */
function choiceButton(fight: FightProps, choice: Choice, place: number): VNode {
  const { page, say, prose } = fight;
  const { option, label, figure, cost, hint, die, unavailable } = choice;
  const isBarred = unavailable !== undefined;
  return (
    <Button
      label={label}
      prose={prose}
      run={() => (isBarred ? explainButton(fight, choice) : page.choose(option))}
      hidden={place < 0}
      aria-keyshortcuts={place >= 0 && place < NUMBER_KEYS ? `${place + 1}` : undefined}
      // A `disabled` button would drop the focus and hide its reason from the keyboard.
      aria-disabled={isBarred || undefined}
    >
      {die && !prose && <DieIcon {...die} say={say} />}
      {smallPrint(fight, isBarred ? { why: unavailable } : { odds: figure, hint, cost })}
    </Button>
  );
}

function toggleButton(fight: FightProps, toggle: Toggle): VNode {
  const { label, hint, on, draft, unavailable } = toggle;
  const isBarred = unavailable !== undefined;
  function run(): void {
    if (!isBarred) fight.page.redraft(draft);
    if (isBarred || !on) explainButton(fight, toggle);
    else fight.open({ explanation: undefined });
  }
  return (
    <Button label={label} prose={fight.prose} run={run} aria-pressed={on} aria-disabled={isBarred || undefined}>
      {smallPrint(fight, { hint: unavailable ?? hint })}
    </Button>
  );
}

export function ToggleRow({ label, children }: { label: string; children: ComponentChildren }): VNode {
  return (
    <div class="hm-toggles" role="group" aria-label={label}>
      <span class="hm-label">{label}</span>
      {children}
    </div>
  );
}

function Choices(fight: FightProps): ComponentChildren {
  const { page, say, opened, open, prose } = fight;
  const { TargetLinks } = fight.parts;
  const { choices, toggles } = page.screen;
  const folds = isFoldable(page) ? foldsOf(choices, say) : [];
  const usable = folds.find((fold) => fold.choices.some(({ unavailable }) => unavailable === undefined));
  const shown = (folds[opened.fold ?? -1] ?? usable ?? folds[0])?.choices ?? choices;
  return [
    prose && TargetLinks && <TargetLinks {...fight} />,
    folds.length > 0 && (
      <div class="hm-folds" role="group" aria-label={say('ui.folds')}>
        {folds.map(({ label, choices }, fold) => (
          <Button label={label} prose={prose} run={() => open({ fold })} aria-expanded={choices === shown} />
        ))}
      </div>
    ),
    <div class="haymaker-choices" data-menu={flag(isMenu(page))} data-count={shown.length}>
      {choices.map((choice) => choiceButton(fight, choice, shown.indexOf(choice)))}
    </div>,
    toggles?.map(({ label, toggles }) => (
      <ToggleRow label={label}>{toggles.map((toggle) => toggleButton(fight, toggle))}</ToggleRow>
    )),
  ];
}

export function Controls(fight: FightProps): VNode {
  const { page, say, prose } = fight;
  const { screen, question, ending, paused, handover, watching } = page;
  const waiting = paused ?? handover;
  const actions = question?.actions ?? ending?.actions ?? (waiting ? [waiting.action] : watching);
  return (
    <div class="hm-decision">
      {!handover && !!screen.notes?.length && (
        <span class="hm-notes">
          <span class="hm-label">{say('ui.secret')}</span> {screen.notes.join(' ')}
        </span>
      )}
      <div class="hm-prompt" aria-live="polite" aria-atomic>
        {question?.message ?? ending?.headline ?? waiting?.message ?? screen.prompt}
        {ending && !question && !!screen.spoils?.length && (
          <ul class="hm-spoils" aria-label={say('ui.spoils')}>
            {screen.spoils.map((line) => (
              <li> {line}</li>
            ))}
          </ul>
        )}
      </div>
      <div class="hm-controls" data-toggles={flag(!actions && screen.toggles?.length)}>
        {actions ? <Actions actions={actions} prose={prose} /> : <Choices {...fight} />}
      </div>
    </div>
  );
}
