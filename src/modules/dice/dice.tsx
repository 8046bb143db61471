import { h, type VNode } from 'preact';
import type { Seat } from '../../kernel/fighter';
import type { Die } from '../../kernel/screen';
import type { Say } from '../../kernel/words';
import { flag } from '../../view/dom';
import type { FightProps } from '../../view/fight-props';

/** The styles draw it: pips on a d6, a numeral on other dice, and a closed fist while it is hidden. */
export function DieIcon({ face, sides, spent, say }: Die & { say: Say }): VNode {
  const die = face === null ? say('ui.die.hidden') : say('ui.die', { face, sides });
  return (
    <span
      class={face === null ? 'hm-fist' : 'hm-die'}
      role="img"
      aria-label={spent ? say('ui.die.spent', { die }) : die}
      data-face={face}
      data-sides={sides}
      data-spent={flag(spent)}
    />
  );
}

/** A new reveal makes a new element, which plays its entrance. */
export function Reveal({ page, say, seat }: FightProps & { seat: Seat }): VNode | undefined {
  const { reveal } = page.screen;
  const side = reveal?.sides.find((each) => each.seat === seat);
  if (!side) return undefined;
  return (
    <span key={reveal?.key} class="hm-shown" data-won={flag(side.won)}>
      <span class="haymaker-hidden">{page.people[seat].name}</span>
      {(side.dice ?? [side.die]).map((die) => die && <DieIcon {...die} say={say} />)}
      <b title={side.label}>{side.label}</b>
      {side.won && <span class="haymaker-hidden">{say('ui.won')}</span>}
    </span>
  );
}
