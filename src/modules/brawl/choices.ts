import type { Seat } from '../../kernel/fighter';
import { formatRoll, signed, type Roll } from '../../kernel/notation';
import type { Choice } from '../../kernel/screen';
import { percent, type Say } from '../../kernel/words';
import { defenseOf, HOLD, nameOf } from './maneuvers';
import { obstacleTo, options, repertoire, usesLeft } from './options';
import { chanceToHit } from './to-hit';
import type { AnyManeuver, View } from './types';

/** The chance of a hit, averaged over what the other fighter could pick. */
function figureOf(view: View, seat: Seat, maneuver: AnyManeuver, say: Say): string | undefined {
  if (maneuver.kind === 'item') return say('brawl.heals', { roll: formatRoll(maneuver.heal) });
  const { config, attacker } = view;
  const chances = options(config, view, 1 - seat).flatMap((id) => {
    if (maneuver.kind === 'attack') return chanceToHit(config, view, attacker, maneuver, defenseOf(config, id));
    const attack = config.maneuvers[id];
    return attack?.kind === 'attack' ? 1 - chanceToHit(config, view, attacker, attack, maneuver) : [];
  });
  if (!chances.length) return undefined;
  const mean = chances.reduce((sum, chance) => sum + chance) / chances.length;
  return say(maneuver.kind === 'attack' ? 'brawl.to-hit' : 'brawl.to-evade', { percent: percent(mean) });
}

/** A damage roll with Toughness taken off. A soak is not, as the defense is still a secret. */
const less = ({ dice, flat }: Roll, toughness: number): Roll => ({
  dice,
  flat: dice.length ? flat - toughness : Math.max(0, flat - toughness),
});

export function effectsOf(maneuver: AnyManeuver, say: Say, toughness: number = 0): string[] {
  const effects =
    maneuver.kind === 'attack'
      ? [
          say('brawl.damage', { roll: formatRoll(less(maneuver.damage, toughness)) }),
          maneuver.push && say('brawl.push', { count: maneuver.push }),
        ]
      : maneuver.kind === 'defense'
        ? [
            maneuver.soak && say('brawl.soak', { amount: signed(maneuver.soak) }),
            maneuver.step && say('brawl.step', { count: maneuver.step }),
            maneuver.penalty && say('brawl.penalty', { amount: signed(-maneuver.penalty) }),
          ]
        : [];
  return effects.flatMap((effect) => effect || []);
}

function hintOf(view: View, seat: Seat, maneuver: AnyManeuver, say: Say): string {
  const left = usesLeft(view, seat, maneuver);
  const { toughness } = view.config.fighters[1 - seat];
  const hint = [...effectsOf(maneuver, say, toughness), left < Infinity && say('brawl.left', { count: left })]
    .filter(Boolean)
    .join(', ');
  return hint || (maneuver.kind === 'defense' ? say('brawl.no-cost') : '');
}

/** A maneuver that the story has not unlocked is left out, so as not to spoil it. */
export function choicesOf(view: View, seat: Seat, legal: readonly string[], say: Say): Choice[] {
  const { config } = view;
  const buttons = repertoire(config, view, seat).flatMap((option): Choice[] => {
    const maneuver = config.maneuvers[option];
    const label = nameOf(config, option, say);
    if (legal.includes(option)) {
      return [{ option, label, figure: figureOf(view, seat, maneuver, say), hint: hintOf(view, seat, maneuver, say) }];
    }
    const obstacle = obstacleTo(config, view, seat, maneuver);
    return obstacle === 'locked' ? [] : [{ option, label, unavailable: say(`brawl.why.${obstacle}`) }];
  });
  if (legal.includes(HOLD)) buttons.push({ option: HOLD, label: say('brawl.hold'), hint: say('brawl.why.hold') });
  return buttons;
}
