/** What the reader can do next: the choices and their toggles, or whatever stands in their place. */
import { h, type ComponentChildren, type VNode } from 'preact';
import type { Choice, Toggle } from '../kernel/screen';
import { Actions, Button } from './button';
import { flag } from './dom';
import type { FightPage } from './fight-page';
import { hasSides, modeOf, type FightProps } from './fight-props';
import { meaningsOf } from './glossary';

const NUMBER_KEYS = 9;
/** In a wide space, up to so many choices are one column. */
const MOST_LISTED = 6;

export const isFoldable = (page: FightPage): boolean =>
  hasSides(page) || page.screen.choices.some(({ group }) => group);

/** So many choices, with nothing to fold them by, read better as a list than as a row of cards. */
export function isMenu(page: FightPage): boolean {
  return modeOf(page) === 'choosing' && page.screen.choices.length > NUMBER_KEYS && !isFoldable(page);
}

/** The small print after a label, by class. In prose it is one aside in brackets. */
export function smallPrint({ prose, say }: FightProps, texts: Record<string, string | undefined>): ComponentChildren {
  const given = Object.entries(texts).filter(([, text]) => text);
  const spans = given.flatMap(([name, text], index) => [
    !prose && ' ',
    <span class={`hm-${name}`}>
      {prose && index > 0 && say('ui.prose.comma')}
      {text}
    </span>,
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
export function explainButton({ page, open }: FightProps, { label, hint, unavailable }: Choice | Toggle): void {
  const [{ meaning }] = meaningsOf(page, [label]);
  const text = [unavailable?.replace(/[\p{L}\p{N}]$/u, '$&.'), meaning || hint].filter(Boolean).join(' ');
  open({ explanation: text ? { terms: [{ term: label, meaning: text }] } : undefined });
}

/** `place` counts the choices that show, and is -1 in a closed fold. It has no key, so the focus keeps its place. */
function choiceButton(fight: FightProps, choice: Choice, place: number): VNode {
  const { page, say, prose } = fight;
  const { DieIcon } = fight.parts;
  const { option, label, die, unavailable } = choice;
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
      {die && !prose && DieIcon && <DieIcon {...die} say={say} />}
      {place >= 0 &&
        smallPrint(
          fight,
          isBarred ? { why: unavailable } : { odds: choice.figure, hint: choice.hint, cost: choice.cost },
        )}
    </Button>
  );
}

function Choices(fight: FightProps): ComponentChildren {
  const { page, prose } = fight;
  const { TargetLinks, foldChoices, Toggles } = fight.parts;
  const { choices } = page.screen;
  const { tabs, shown = choices } = foldChoices?.(fight) ?? {};
  return [
    prose && TargetLinks && <TargetLinks {...fight} />,
    tabs,
    <div
      class="haymaker-choices"
      data-menu={flag(isMenu(page))}
      data-count={shown.length}
      data-many={flag(shown.length > MOST_LISTED)}
    >
      {choices.map((choice) => choiceButton(fight, choice, shown.indexOf(choice)))}
    </div>,
    Toggles && <Toggles {...fight} />,
  ];
}

export function Controls(fight: FightProps): VNode {
  const { page, say, prose } = fight;
  const { screen, question, ending, paused, handover, watching } = page;
  const waiting = paused ?? handover;
  const actions = question?.actions ?? ending?.actions ?? (waiting ? [waiting.action] : watching);
  return (
    <div class="hm-decision" data-skip={page.isActing && say('ui.skip')}>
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
        {ending && !question && screen.growth?.map((line) => <p class="hm-growth"> {line}</p>)}
      </div>
      <div class="hm-controls" data-toggles={flag(!actions && screen.toggles?.length)}>
        {actions ? <Actions actions={actions} prose={prose} /> : <Choices {...fight} />}
      </div>
    </div>
  );
}
