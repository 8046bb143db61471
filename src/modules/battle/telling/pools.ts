/** The sentence for a pool that has changed by anything but a blow. */
import { HEALTH } from '../../../character/character';
import { mentionOf } from '../../../flavor/sentence';
import { woundTags, type Beat, type Fact } from '../../../kernel/beat';
import type { Seat } from '../../../kernel/fighter';
import { signed } from '../../../kernel/notation';
import { inForm, startSentence } from '../../../kernel/words';
import type { BattleEvent } from '../events';
import type { Maneuver, Rulebook } from '../rulebook';
import { maneuverNamed } from '../turn/usable';
import { beatOf, type BattleWording, type Parties } from './battle-wording';
import { blowFact } from './blows';

export function describePool(book: Rulebook, wording: BattleWording, event: BattleEvent & { type: 'pool' }): Beat {
  const { target, pool, change, value, maximum, cause } = event;
  const isHealth = pool === book.stats[HEALTH].id;
  const isRevival = isHealth && change > 0 && value === change;
  const amount = { change: signed(change), amount: Math.abs(change), stat: wording.stat(pool) };
  const told = (fact: Fact, actor?: Seat, subject?: Maneuver | string): Beat => {
    const moment =
      isHealth && change > 0 && actor !== undefined
        ? wording.moment(isRevival ? 'revives' : 'recover', { actor, target }, subject, { values: { healed: change } })
        : undefined;
    if (!isRevival) return beatOf(fact, moment);
    const text = `${fact.text} ${startSentence(wording.fact('revives', { actor: target }).text)}`;
    const whole = fact.beside ? { ...fact, text, like: undefined } : fact;
    return { ...beatOf(whole, moment), footing: { seat: target, isStanding: true } };
  };
  /** "Mira regains 4 Health", with no word of why. */
  const plain = (older: string, parties: Parties): Fact => {
    const key = wording.either(older, change < 0 ? 'loss' : 'gain');
    return wording.fact(key, key === older ? parties : { actor: target }, amount);
  };
  const maneuver = 'maneuver' in cause && !cause.how ? maneuverNamed(book, cause.maneuver) : undefined;
  // Healing that is all that a maneuver does has no other line.
  if (!change && !maneuver?.onlyHeals) return { moments: [] };
  if ('story' in cause)
    return told(change > 0 ? wording.fact('story', { actor: target }, amount) : plain('story', { actor: target }));
  if ('status' in cause) {
    const { status } = cause;
    const fact = wording.fact(
      change < 0 ? wording.either('status', 'suffers') : 'status',
      { actor: target, status },
      amount,
    );
    const wound = { tags: woundTags(-change, value, maximum), values: { damage: -change } };
    return change < 0
      ? beatOf(fact, wording.moment('suffers', { actor: target, target }, status, wound))
      : told(fact, target, status);
  }
  const { actor, how = '' } = cause;
  const parties = { ...cause, target };
  if (how === 'drain') return beatOf(plain('self', parties));
  if (!maneuver) {
    const fact = wording.fact(
      how,
      { ...cause, actor: target, target: actor },
      { ...amount, backlash: wording.say('backlash').toLowerCase() },
    );
    // A button shows its cost, and so does the meter.
    return how === 'cost' && !isHealth ? { moments: [], dice: [fact.text] } : beatOf(fact);
  }
  const key = actor === target ? 'self' : 'helps';
  if (!maneuver.onlyHeals || change < 0) return told(plain(key, parties), actor, maneuver);
  if (key === 'self' && change && !maneuver.reachesAll) {
    const verb = wording.verb(maneuver.id);
    const does = verb && inForm(verb, mentionOf(wording.telling, actor).form);
    return told(
      wording.fact(does ? wording.either(key, 'does-self') : key, parties, { ...amount, does: does ?? '' }),
      actor,
      maneuver,
    );
  }
  return told(
    blowFact(wording, wording.either(key, change ? 'helps' : 'no-effect'), parties, change, [], amount),
    actor,
    maneuver,
  );
}
