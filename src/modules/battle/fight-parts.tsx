/** What a battle adds to the fight's screen: two parties, and folds for a long list of choices. */
import { h, type VNode } from 'preact';
import type { Seat } from '../../kernel/fighter';
import type { Choice } from '../../kernel/screen';
import type { Say } from '../../kernel/words';
import { Button } from '../../view/button';
import { isFoldable } from '../../view/controls';
import { flag } from '../../view/dom';
import type { FightProps } from '../../view/fight-props';
import { FighterCard } from '../../view/fighter-card';

const MOST_IN_ONE_COLUMN = 4;
/** As many as fit a phone in two rows. */
const MOST_UNFOLDED = 6;

/** The seats of a side, but for its reserves. */
export const seatsOn = ({ page }: FightProps, side: number): Seat[] =>
  page.screen.cards.flatMap((card, seat) => (!card.benched && !card.side === !side ? seat : []));

/** One side's cards: plain ones, unless it is given those that stand on the stage. */
export function Party(fight: FightProps & { side: number; staged?: VNode[] }): VNode {
  const { say, side, staged } = fight;
  const members = staged ?? seatsOn(fight, side).map((seat) => <FighterCard key={seat} fight={fight} seat={seat} />);
  return (
    <div
      class="hm-party"
      role="group"
      aria-label={say(side ? 'ui.side.theirs' : 'ui.side.ours')}
      data-side={side}
      data-many={flag(members.length > 2)}
      data-files={members.length > MOST_IN_ONE_COLUMN ? 2 : 1}
    >
      {members}
    </div>
  );
}

/** The choices by their groups, those in no group first, and each cut into pages. */
function foldsOf(choices: Choice[], say: Say): { label: string; choices: Choice[] }[] {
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

export function foldChoices({
  page,
  say,
  prose,
  opened,
  open,
}: FightProps): { tabs: VNode; shown: Choice[] } | undefined {
  if (page.screen.choices.length <= MOST_UNFOLDED || !isFoldable(page)) return undefined;
  const folds = foldsOf(page.screen.choices, say);
  const usable = folds.find(({ choices }) => choices.some(({ unavailable }) => unavailable === undefined));
  const shown = (folds[opened.fold ?? -1] ?? usable ?? folds[0]).choices;
  const tabs = (
    <div class="hm-folds" role="group" aria-label={say('ui.folds')}>
      {folds.map(({ label, choices }, fold) => (
        <Button label={label} prose={prose} run={() => open({ fold })} aria-expanded={choices === shown} />
      ))}
    </div>
  );
  return { tabs, shown };
}
