/** What the odds report charts of a brawl. Play does not need it. */
import type { FightSetup, Seat } from '../../../kernel/fighter';
import { copy } from '../../../kernel/json';
import type { AttackGrid, AttackResult, OddsReport, PickShares, PickStudy } from '../../../kernel/odds-report';
import type { Ruleset } from '../../../kernel/ruleset';
import type { Tactics } from '../../../kernel/tactics';
import { sayFrom } from '../../../kernel/words';
import { counter, MOST_STATES_IN_PLAY, perfect } from '../../../odds/best-play';
import { whyUnsolvable } from '../../../odds/markov-game/build-game';
import { exactChances, type VisitListener } from '../../../odds/markov-game/exact-chances';
import { anyStartState, prepareFight, type PreparedFight } from '../../../odds/prepared-fight';
import { subtask, type Work } from '../../../odds/slices';
import { chanceToHit, damageDone, everyTotal } from '../attack-rolls';
import type { Attack, Config, State } from '../brawl-types';
import { labels } from '../brawl-words';
import { brawl } from '..';
import { defenseOf, HOLD, nameOf } from '../maneuvers';
import { solvable } from '../solver';

const ruleset: Ruleset = { ...brawl, solvable };

const LEVEL_FOOTING = { position: 0, penalty: [0, 0] };

const maneuverName = (config: Config, id: string): string => nameOf(config, id, sayFrom(labels));

function attackResult(config: Config, attacker: Seat, attack: Attack, defenseId: string): AttackResult {
  const defense = defenseOf(config, defenseId);
  const hit = chanceToHit(config, LEVEL_FOOTING, attacker, attack, defense);
  let damage = 0;
  everyTotal(attack.damage, (total, chance) => {
    damage += hit * chance * damageDone(config, 1 - attacker, defense, total);
  });
  return { hit, damage };
}

function attackGrids(setup: FightSetup): AttackGrid[] {
  const config = brawl.configure(setup);
  return config.fighters.map((fighter, seat) => {
    const attacks = fighter.attacks.map((id) => config.maneuvers[id]).filter((maneuver) => maneuver.kind === 'attack');
    const listed = config.fighters[1 - seat].defenses;
    const defenses = listed.length ? listed : [HOLD];
    return {
      defenses: defenses.map((id) => maneuverName(config, id)),
      attacks: attacks.map((attack) => ({
        name: maneuverName(config, attack.id),
        againstEach: defenses.map((id) => attackResult(config, seat, attack, id)),
      })),
    };
  });
}

/** `perfect` also allows for every maneuver being unlocked. */
const withAndWithoutAnswers = (fight: PreparedFight): PreparedFight[] => [fight, { ...fight, answers: undefined }];

/** The fight without items, and with no more Health than can be solved. */
function cutDown(whole: FightSetup, ask?: (question: string) => number): { setup: FightSetup; cuts: string[] } {
  const setup = copy(whole);
  const { maneuvers, fighters } = brawl.configure(whole);
  const cuts = Object.values(maneuvers).some(({ kind }) => kind === 'item') ? ['without items'] : [];
  setup.fighters.forEach(({ options }, seat) => {
    options.attacks = fighters[seat].attacks.filter((id) => maneuvers[id].kind !== 'item');
  });

  const config = brawl.configure(setup);
  const states = withAndWithoutAnswers(prepareFight(ruleset, setup, ask)).map((each) => anyStartState(each) as State);
  const room = MOST_STATES_IN_PLAY / Math.max(...states.map((state) => solvable.situations(config, state)));
  const [first, second] = states[0].health;
  if (first * second > room) {
    const scale = Math.sqrt(room / (first * second));
    const health = [first, second].map((own) => Math.max(1, Math.floor(Math.min(own * scale, room))));
    setup.fighters.forEach(({ options }, seat) => Object.assign(options, { health: health[seat], wounds: 0 }));
    cuts.push(`with Health cut to ${health.join(' and ')}`);
  }
  return { setup, cuts };
}

function studyPicks(whole: FightSetup, ask?: (question: string) => number): PickStudy | string {
  const { setup, cuts } = cutDown(whole, ask);
  const config = brawl.configure(setup);
  const fight = prepareFight(ruleset, setup, ask);
  const obstacle = withAndWithoutAnswers(fight)
    .map((each) => whyUnsolvable(each, anyStartState(each), MOST_STATES_IN_PLAY))
    .find(Boolean);
  if (obstacle) return obstacle;

  /** The tactics of `planner` have to solve the fight before they can play it. */
  function* sharesUnder(tactics: Tactics[], planner: Seat): Work<PickShares[] | null> {
    const planning = tactics[planner].prepare?.(ruleset.view(fight.config, anyStartState(fight), planner));
    if (planning) yield* subtask(planning, 0, 0.3);
    const picks: PickShares[] = [new Map(), new Map()];
    const attacks = [0, 0];
    const visit: VisitListener = ({ state, options, transitions }, mixes, visits) => {
      if (!transitions.length || !visits) return;
      attacks[(state as State).attacker] += visits;
      options.forEach((ids, seat) =>
        ids.forEach((id, option) => picks[seat].set(id, (picks[seat].get(id) ?? 0) + visits * mixes[seat][option])),
      );
    };
    if (!(yield* subtask(exactChances(fight, tactics, visit), 0.3, 1))) return null;
    const turnsFor = (id: string, seat: Seat): number =>
      attacks[config.fighters[seat].attacks.includes(id) ? seat : 1 - seat];
    return picks.map((own, seat) => new Map([...own].map(([id, times]) => [id, times / turnsFor(id, seat)])));
  }

  return {
    cuts,
    maneuvers: config.fighters.map(({ attacks, defenses }) =>
      [...attacks, ...defenses].map((id) => ({ id, name: maneuverName(config, id) })),
    ),
    inPerfectPlay() {
      const both = perfect(ruleset);
      return sharesUnder([both, both], 0);
    },
    inBestReply(seat, rival) {
      const reply = counter(ruleset, rival);
      return sharesUnder(seat ? [rival, reply] : [reply, rival], seat);
    },
  };
}

export const oddsReport: OddsReport = { turnsWord: 'attacks', attackGrids, studyPicks };
