import { gainStatus } from '../../../character/change';
import { HEALTH } from '../../../character/character';
import { parseIds } from '../../../character/lists';
import type { Formula, Scene, Scope } from '../../../character/rules';
import { happens } from '../../../character/scope';
import { isImmuneTo, isWorking, statusNamed } from '../../../character/stats';
import type { Phrase } from '../../../character/wording';
import { draw } from '../../../formula/distribution';
import { Mistake } from '../../../kernel/mistake';
import { formulaOption } from '../../../kernel/options';
import { chanceOnLanding, mayHaveSign, percentRange, scopeFor } from '../preview';
import type { Attempt, BattleScope, Hit } from '../rulebook';
import type { BattleWording } from '../telling/battle-wording';
import { formulaInWords } from '../telling/formula-words';
import { statusFacts } from '../telling/status-facts';
import type { EffectType } from './effect-type';
import { EFFECTS } from './registry';

/** A status that is kept until its `when` holds may take. One that would run out meanwhile does not. */
function canTake(scope: Scope, id: string): boolean {
  const status = statusNamed(scope.book, id);
  return !isImmuneTo(scope, id) && (!status.turns || isWorking(scope, scope.target, status));
}

/** Whether the target lacks it, has room for another stack, or is about to lose it as their own turn ends. */
function wouldGain({ book, state, target }: BattleScope, id: string): boolean {
  const active = target.statuses.find((each) => each.id === id);
  if (!active || active.stacks < statusNamed(book, id).stacks) return true;
  return active.turns === 1 && state.fighters[state.queue[0]] === target;
}

const takesHold = (scene: Scene, { actor, scope }: Hit, chance: Formula | undefined): boolean =>
  happens(scene, 'chance', actor, chance ? draw(chance, scope) : 100);

function statusHint(wording: BattleWording, attempts: Attempt[], id: string, chance: Formula | undefined): Phrase {
  const chances = attempts
    .filter((attempt) => canTake(scopeFor(attempt), id))
    .map((attempt) =>
      chanceOnLanding(attempt, chance, (battle, hit) => {
        for (const each of attempt.maneuver.hooks) each.beforeStatuses?.(battle, hit);
        return !hit.resisted && takesHold(battle, hit, chance);
      }),
    );
  if (!chances.some(Boolean)) return undefined;
  const [{ book, state, maneuver }] = attempts;
  // A name alone says little, where the status is all that the button does.
  const facts = maneuver.damage
    ? ''
    : wording.list(
        statusFacts(wording, statusNamed(book, id), ({ root }) => formulaInWords(wording, state.story, root.tree)),
      );
  const [status, percent] = [wording.status(id), percentRange(chances)];
  if (percent !== '100') return wording.say('hint.maybe', { percent, status });
  return facts ? wording.say('hint.status', { status, facts }) : status;
}

const inflicts: EffectType = {
  keyword: 'inflicts',
  options: { inflicts: { type: 'ids' }, chance: formulaOption(0, 100) },
  aimsAt: 'foe',
  affect: 'anywhere',
  alsoOn: 'fighter',
  words: {
    'hint.maybe': '{percent}% {status}',
    'hint.status': '{status} ({facts})',
    'about.inflicts': 'gives {status}',
    'about.chance': '{formula} times in 100',
    'row.chance': 'status takes',
  },
  names: (options) => ({ statuses: parseIds(options.inflicts) }),
  compile(options, compiler) {
    if (!options.inflicts && options.cures) return [];
    if (!options.inflicts) throw new Mistake('chance is that of a status. Add inflicts or cures, or remove it.');
    const statuses = parseIds(options.inflicts);
    const chance = compiler.optional(options, 'chance', 'blow');
    return [
      {
        does: {
          giveStatuses(scene, hit) {
            const isAlive = scene.state.fighters[hit.target].pools[HEALTH] > 0 || hit.healsLater;
            if (!statuses.length || hit.resisted || hit.stacks === 0 || !isAlive || !takesHold(scene, hit, chance))
              return;
            for (const id of statuses) gainStatus(scene, hit.actor, hit.target, id, hit.stacks);
          },
        },
        hint: (wording, attempts) => statuses.map((id) => statusHint(wording, attempts, id, chance)),
        rules: (wording, phrase) =>
          statuses
            .map((id) => wording.say('about.inflicts', { status: wording.status(id) }))
            .map((gives) => (chance ? `${gives} ${wording.say('about.chance', { formula: phrase(chance) })}` : gives)),
        worth: {
          isOfUse: (scope) =>
            statuses.some((id) => wouldGain(scope, id) && canTake(scope, id)) &&
            (!chance || mayHaveSign(1, chance, scope)),
          canWin: statuses.length > 0,
          statuses,
        },
        formula: chance,
        protects: statuses.length > 0,
      },
    ];
  },
};

EFFECTS.push(inflicts);
