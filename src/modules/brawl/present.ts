import type { Seat } from '../../kernel/fighter';
import { signed } from '../../kernel/notation';
import type { Card, Screen, Telling } from '../../kernel/screen';
import type { Say } from '../../kernel/words';
import { choicesOf } from './choices';
import { outcome } from './outcome';
import { isCornered, stepsToWall } from './room';
import type { View } from './types';

function cardOf(view: View, seat: Seat, say: Say): Card {
  const { skill, toughness, health } = view.config.fighters[seat];
  const penalty = view.penalty[seat];
  const states: string[] = [];
  if (isCornered(view.config, view, seat)) states.push(say('brawl.cornered'));
  if (penalty) states.push(say(penalty > 0 ? 'brawl.off-balance' : 'brawl.poised', { amount: signed(-penalty) }));
  return {
    meters: [{ label: say('brawl.health'), value: view.health[seat], max: health }],
    stats: [
      { label: say('brawl.skill'), value: skill },
      { label: say('brawl.toughness'), value: toughness },
    ],
    states,
    out: !view.health[seat] || view.conceded === seat,
  };
}

export function present(view: View, legal: readonly string[], { say, names }: Telling): Screen {
  const { config, seat, position, attacker } = view;
  const nearer = position > 0 ? 1 : 0;
  const choosing = seat !== null && legal.length > 0;
  return {
    status: say('brawl.turn', { turn: outcome(config, view) ? view.turns || 1 : view.turns + 1 }),
    cards: config.fighters.map((_, index) => cardOf(view, index, say)),
    room: {
      position,
      size: config.room,
      label: say(
        !position ? 'brawl.room.middle' : isCornered(config, view, nearer) ? 'brawl.room.wall' : 'brawl.room.near',
        {
          name: names[nearer],
          count: stepsToWall(config, position, nearer),
        },
      ),
    },
    prompt: say(!choosing ? 'brawl.next' : seat === attacker ? 'brawl.attack' : 'brawl.defend', {
      name: names[attacker],
    }),
    choices: choosing ? choicesOf(view, seat, legal, say) : [],
  };
}
