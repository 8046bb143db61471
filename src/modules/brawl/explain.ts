import { formatRoll, signed } from '../../kernel/notation';
import type { RulesText, Telling } from '../../kernel/screen';
import type { Say } from '../../kernel/words';
import { effectsOf } from './choices';
import { nameOf } from './maneuvers';
import { obstacleTo } from './options';
import type { AnyManeuver, Config, View } from './types';

function meaningOf(maneuver: AnyManeuver, say: Say): string {
  const does =
    maneuver.kind === 'item'
      ? say('brawl.means.item', { roll: formatRoll(maneuver.heal) })
      : say(`brawl.means.${maneuver.kind}`, {
          effects: [say('brawl.means.bonus', { amount: signed(maneuver.bonus) }), ...effectsOf(maneuver, say)].join(
            ', ',
          ),
        });
  return maneuver.uses ? `${does} ${say('brawl.means.uses', { count: maneuver.uses })}` : does;
}

/** A maneuver that the story has not unlocked is left out, so as not to spoil it. */
export function explain(config: Config, { say }: Telling, view: View): RulesText {
  const { fighters, maneuvers, room, corneredPenalty, toHit, keepWounds } = config;
  const known = fighters.flatMap(({ attacks, defenses }, seat) =>
    [...attacks, ...defenses].filter((id) => obstacleTo(config, view, seat, maneuvers[id]) !== 'locked'),
  );
  const rule = (key: string): string => say(`brawl.rules.${key}`, { count: room, penalty: corneredPenalty });
  const cornered = [rule('cornered'), ...(corneredPenalty ? [rule('cornered-penalty')] : [])].join(' ');
  const term = (label: string, key: string = label): RulesText['terms'][number] => ({
    term: say(`brawl.${label}`),
    meaning: say(`brawl.means.${key}`),
  });
  return {
    sections: [
      { heading: rule('aim.heading'), lines: [rule('aim'), ...(keepWounds ? [rule('keep-wounds')] : [])] },
      { heading: rule('hitting.heading'), lines: [rule(toHit), rule('chances'), rule('damage')] },
      { heading: rule('room.heading'), lines: [rule('room'), cornered] },
    ],
    terms: [
      ...[...new Set(known)].map((id) => ({ term: nameOf(config, id, say), meaning: meaningOf(maneuvers[id], say) })),
      term('health'),
      term('skill'),
      term('toughness'),
      { term: say('brawl.cornered'), meaning: cornered },
      term('term.off-balance', 'off-balance'),
      term('term.poised', 'poised'),
      term('hold'),
      term('term.notation', 'notation'),
    ],
  };
}
