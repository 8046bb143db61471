/** Draws each part of a fight in its slot, and finds a place for whatever the author left out that a reader needs. */
import { createPortal, h, type ComponentChildren, type VNode } from 'preact';
import type { Seat } from '../../kernel/fighter';
import { startSentence } from '../../kernel/words';
import { castSizeOf, Heading, stagesOf } from '../../view/board';
import { Button } from '../../view/button';
import { CardContent, Portrait } from '../../view/card';
import { flag } from '../../view/dom';
import { modeOf, type FightProps, type LayoutProps } from '../../view/fight-props';
import { FighterCard } from '../../view/fighter-card';
import { ToggleRow } from '../../view/toggles';
import { Figure } from '../scenery/figure';

/** Buttons to aim at those who have no card to press. The prose look has links for that anyway. */
function targetsAmong({ page, say, prose }: FightProps, seats: Seat[]): ComponentChildren {
  const buttons = seats.flatMap((seat) => {
    const { target } = page.screen.cards[seat];
    const label = startSentence(page.people[seat].name);
    return target ? (
      <Button key={seat} label={label} run={() => page.redraft(target.draft)} aria-pressed={target.picked} />
    ) : (
      []
    );
  });
  const isWanted = buttons.length > 0 && !prose && modeOf(page) === 'choosing';
  return isWanted && <ToggleRow label={say('ui.targets')}>{buttons}</ToggleRow>;
}

export function Layout({ fight, layout, account, controls, toolbar }: LayoutProps): ComponentChildren {
  const { page, say, parts } = fight;
  const { markup, slots, keys } = layout;
  const { cards } = page.screen;
  const { Field, Stage } = slots.has('stage') ? stagesOf(fight) : {};
  const seats = [...cards.keys()];
  // Each fighter has one meter: on their own card, or else among their side, or else on the stage.
  const homes = seats.map((seat) =>
    [`card ${keys[seat]}`, (cards[seat].side ?? seat) ? 'foes' : 'allies'].find((key) => slots.has(key)),
  );
  const unseen = seats.filter((seat) => !homes[seat] && (!Field || cards[seat].benched));

  function cardsIn(key: string, slot: HTMLElement): ComponentChildren {
    const own = seats.filter((seat) => homes[seat] === key);
    const isSide = !slot.dataset.fighter;
    return (
      <div
        class="hm-band"
        role={isSide ? 'group' : undefined}
        aria-label={isSide ? say(key === 'foes' ? 'ui.side.theirs' : 'ui.side.ours') : undefined}
      >
        {own.map((seat) => (
          <FighterCard
            key={seat}
            fight={fight}
            seat={seat}
            isStaged={!!Stage}
            style={`--_size:${page.people[seat].size ?? 1}`}
          >
            {'figures' in slot.dataset && (
              <Figure fight={fight} seat={seat} fallback={<Portrait person={page.people[seat]} say={fight.say} />} />
            )}
          </FighterCard>
        ))}
      </div>
    );
  }

  const onBoard = (content: ComponentChildren): VNode => (
    <div class="hm-board" data-cast={castSizeOf(page)} data-field={flag(cards[0].side !== undefined)}>
      {content}
    </div>
  );
  const heading = onBoard(<Heading {...fight} hasOrder />);
  const contents: Record<string, ComponentChildren> = {
    stage: onBoard([
      Stage && <Stage {...fight} />,
      Field && <Field {...fight} apart={seats.filter((seat) => homes[seat])} />,
    ]),
    order: heading,
    log: account,
    choices: [!slots.has('log') && account, controls, targetsAmong(fight, unseen)],
    tools: toolbar,
  };

  return [
    <div class="hm-own" ref={(box) => void (box && !box.firstChild && box.append(markup))} />,
    [...slots].map(([key, slot]) => createPortal(key in contents ? contents[key] : cardsIn(key, slot), slot)),
    <div class="haymaker-hidden">
      {!slots.has('order') && heading}
      {unseen.map((seat) => (
        <div key={seat} role="group" aria-label={page.people[seat].name}>
          <CardContent person={page.people[seat]} card={cards[seat]} say={say} parts={parts} />
        </div>
      ))}
    </div>,
  ];
}
