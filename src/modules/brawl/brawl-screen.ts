import { compact, rulesSection, rulesTerms } from '../../kernel/duel-presentation';
import type { Seat } from '../../kernel/fighter';
import { signed, type Roll } from '../../kernel/notation';
import type { Card, Choice, RulesText, Screen, Telling } from '../../kernel/screen';
import { percent, sayLike, type Say } from '../../kernel/words';
import { chanceToHit, isCornered, stepsToWall } from './attack-rolls';
import { brawlRules } from './brawl-rules';
import type { Attack, Config, Defense, Maneuver, View } from './brawl-types';
import { defenseOf, HOLD, nameOf } from './maneuvers';
import { formatRoll } from './rolls';
import { maneuversForRole, options, usesLeft, whyUnusable } from './usable-maneuvers';

/** The chance of a hit, averaged over what the other fighter could pick. */
function figureOf(view: View, seat: Seat, maneuver: Maneuver, say: Say): string | undefined {
  if (maneuver.kind === 'item') return say('heals', { roll: formatRoll(maneuver.heal) });
  const { config, attacker } = view;
  const chances = options(config, view, 1 - seat).flatMap((id) => {
    if (maneuver.kind === 'attack') return chanceToHit(config, view, attacker, maneuver, defenseOf(config, id));
    const attack = config.maneuvers[id];
    return attack?.kind === 'attack' ? 1 - chanceToHit(config, view, attacker, attack, maneuver) : [];
  });
  if (!chances.length) return undefined;
  const mean = chances.reduce((sum, chance) => sum + chance) / chances.length;
  return say(maneuver.kind === 'attack' ? 'to-hit' : 'to-evade', { percent: percent(mean) });
}

/** A damage roll with Toughness taken off. A soak is not, as the defense is still a secret. */
const lessToughness = ({ dice, flat }: Roll, toughness: number): Roll => ({
  dice,
  flat: dice.length ? flat - toughness : Math.max(0, flat - toughness),
});

function effectsOf(maneuver: Maneuver, say: Say, toughness: number = 0): string[] {
  if (maneuver.kind === 'item') return [];
  if (maneuver.kind === 'attack') {
    const roll = formatRoll(lessToughness(maneuver.damage, toughness));
    return compact(say('damage', { roll }), maneuver.push && say('push', { count: maneuver.push }));
  }
  return compact(
    maneuver.soak && say('soak', { amount: signed(maneuver.soak) }),
    maneuver.step && say('step', { count: maneuver.step }),
    maneuver.penalty && say('penalty', { amount: signed(-maneuver.penalty) }),
  );
}

function hintOf(view: View, seat: Seat, maneuver: Maneuver, say: Say): string {
  const left = usesLeft(view, seat, maneuver);
  const { toughness } = view.config.fighters[1 - seat];
  const hints = compact(...effectsOf(maneuver, say, toughness), left < Infinity && say('left', { count: left }));
  return say.list(hints, 'comma') || (maneuver.kind === 'defense' ? say('no-cost') : '');
}

/** A maneuver that the story has not unlocked is left out, so as not to spoil it. */
function choicesOf(view: View, seat: Seat, legal: readonly string[], say: Say): Choice[] {
  const { config } = view;
  const buttons = maneuversForRole(config, view, seat).flatMap((option): Choice[] => {
    const maneuver = config.maneuvers[option];
    const label = nameOf(config, option, say);
    if (legal.includes(option)) {
      return [{ option, label, figure: figureOf(view, seat, maneuver, say), hint: hintOf(view, seat, maneuver, say) }];
    }
    const obstacle = whyUnusable(config, view, seat, maneuver);
    return obstacle === 'locked' ? [] : [{ option, label, unavailable: say(`why.${obstacle}`) }];
  });
  if (legal.includes(HOLD)) buttons.push({ option: HOLD, label: say('hold'), hint: say('why.hold') });
  return buttons;
}

function cardOf(view: View, seat: Seat, say: Say): Card {
  const { skill, toughness, health } = view.config.fighters[seat];
  const penalty = view.penalty[seat];
  return {
    meters: [{ label: say('health'), value: view.health[seat], max: health }],
    stats: [
      { label: say('skill'), value: skill },
      { label: say('toughness'), value: toughness },
    ],
    states: compact(
      isCornered(view.config, view, seat) && say('cornered'),
      penalty && say(penalty > 0 ? 'off-balance' : 'poised', { amount: signed(-penalty) }),
    ),
    out: !view.health[seat] || view.conceded === seat,
  };
}

export function present(view: View, legal: readonly string[], { say, names }: Telling): Screen {
  const { config, seat, position, attacker } = view;
  const nearer = position > 0 ? 1 : 0;
  const place = !position ? 'middle' : isCornered(config, view, nearer) ? 'wall' : 'near';
  const label = say(`room.${place}`, { name: names[nearer], count: stepsToWall(config, view, nearer) });
  const choosing = seat !== null && legal.length > 0;
  return {
    status: say('turn', { turn: brawlRules.outcome(config, view) ? view.turns || 1 : view.turns + 1 }),
    cards: config.fighters.map((_, index) => cardOf(view, index, say)),
    room: { position, size: config.room, label },
    prompt: say(!choosing ? 'next' : seat === attacker ? 'attack' : 'defend', { name: names[attacker] }),
    choices: choosing ? choicesOf(view, seat, legal, say) : [],
  };
}

function meaningOf(maneuver: Maneuver, say: Say): string {
  const effects = ({ bonus }: Attack | Defense): string =>
    say.list([say('means.bonus', { amount: signed(bonus) }), ...effectsOf(maneuver, say)], 'comma');
  const values: Record<string, string> =
    maneuver.kind === 'item' ? { roll: formatRoll(maneuver.heal) } : { effects: effects(maneuver) };
  const does = say(`means.${maneuver.kind}`, values);
  return maneuver.uses ? `${does} ${say('means.uses', { count: maneuver.uses })}` : does;
}

/** A maneuver that the story has not unlocked is left out, so as not to spoil it. */
export function explain(config: Config, { say }: Telling, view: View): RulesText {
  const { fighters, maneuvers, room, corneredPenalty, toHit, keepWounds } = config;
  const known = fighters.flatMap(({ attacks, defenses }, seat) =>
    [...attacks, ...defenses].filter((id) => whyUnusable(config, view, seat, maneuvers[id]) !== 'locked'),
  );
  const sayRule = sayLike(say, (key) => say(key, { count: room, penalty: corneredPenalty }));
  const cornered = compact(sayRule('rules.cornered'), corneredPenalty && sayRule('rules.cornered-penalty')).join(' ');
  return {
    sections: [
      rulesSection(sayRule, 'aim', 'rules.aim', keepWounds && 'rules.keep-wounds'),
      rulesSection(sayRule, 'hitting', `rules.${toHit}`, 'rules.chances', 'rules.damage'),
      { heading: sayRule('rules.room.heading'), lines: [sayRule('rules.room'), cornered] },
    ],
    terms: [
      ...[...new Set(known)].map((id) => ({ term: nameOf(config, id, say), meaning: meaningOf(maneuvers[id], say) })),
      ...rulesTerms(say, ['health', 'skill', 'toughness']),
      { term: say('cornered'), meaning: cornered },
      ...rulesTerms(say, ['off-balance', 'poised'], 'term.'),
      ...rulesTerms(say, ['hold']),
      ...rulesTerms(say, ['notation'], 'term.'),
    ],
  };
}
