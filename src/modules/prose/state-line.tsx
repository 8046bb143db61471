/** The fighters in the prose look: a paragraph of state, and links to aim by. */
import { h, type ComponentChildren, type VNode } from 'preact';
import type { Seat } from '../../kernel/fighter';
import { startSentence } from '../../kernel/words';
import { statusOf } from '../../view/board';
import { Button } from '../../view/button';
import { meterRole, phrasesOf } from '../../view/card';
import type { FightProps } from '../../view/fight-props';
import { explainCard } from '../../view/glossary';
import { ToggleRow } from '../../view/toggles';

function fighterSentence(fight: FightProps, seat: Seat): VNode {
  const { page, say } = fight;
  const card = page.screen.cards[seat];
  const { name } = page.people[seat];
  const { states, meters, stats } = phrasesOf(card, say);
  const afterCommas = (phrases: string[]): string | undefined =>
    phrases.map((phrase) => say('ui.prose.comma') + phrase).join('') || undefined;
  return (
    <span class="hm-sentence" onClick={() => explainCard(fight, seat)}>
      {say('ui.prose.fighter', { name })}
      {card.meters[0] && <span {...meterRole(card.meters[0], name, say)}>{meters[0]}</span>}
      {afterCommas([...meters.slice(1), ...states])}
      <span class="hm-stats">{afterCommas(stats)}</span>
      {say('ui.prose.stop')}
    </span>
  );
}

export function StateLine(fight: FightProps): VNode {
  const { page, say } = fight;
  const { cards, room } = page.screen;
  const sentence = (text: string): string => text + say('ui.prose.stop');
  return (
    <p class="hm-standing">
      <span class="hm-status">{statusOf(fight).map(sentence)}</span>
      {cards.map((_, seat) => fighterSentence(fight, seat))}
      {!!room?.position && !page.hide?.includes('stage') && <span class="hm-place">{sentence(room.label)}</span>}
    </p>
  );
}

export function TargetLinks({ page, say }: FightProps): ComponentChildren {
  const links = page.screen.cards.flatMap(({ target }, seat) => {
    if (!target) return [];
    const label = startSentence(page.people[seat].name);
    return (
      <Button
        key={seat}
        label={label}
        run={() => page.redraft(target.draft)}
        aria-pressed={target.picked}
        data-aim=""
        prose
      />
    );
  });
  return links.length > 0 && <ToggleRow label={say('ui.targets')}>{links}</ToggleRow>;
}
