/** How a player fights. */
import { copy } from '../../../kernel/json';
import { LIMITS } from '../../../kernel/limits';
import { choose, outcomeOf, sideOf, watch, type Game } from '../../../kernel/match';
import { oncePerFight } from '../../../kernel/memo';
import { verdictOf } from '../../../kernel/result';
import { uniform, type AnyTactics } from '../../../kernel/tactics';
import type { SavedFight } from '../../../play/saving/format';
import type { Move } from '../../../play/session';
import { total } from './figures';
import type { Luck } from './luck';
import type { FightRecord, PlayerName } from '../run-record';

type Choice = Extract<Move, { type: 'choose' }>;

const FLEE = '-flee';
/** A shrewd reader who is down to this share of their Health flees, if so many imagined fights are all lost. */
const FLIGHT = { health: 0.75, tries: 20 };
/** The share of losing moves in place of which a reader gives up. */
const GIVING_UP = { toAPassage: 0.5, otherwise: 0.1 };

export const backsOut = (move: Move): boolean =>
  move.type === 'give-up' || (move.type === 'choose' && move.option === FLEE);

export interface Fighting {
  player: PlayerName;
  luck: Luck;
  game: Game;
  /** The same rules, as they are quickest to think with. */
  thinker: Game['ruleset'];
  fight: SavedFight;
  /** What the reader's side came with. */
  startHealth: number;
  /** How the run's last fight in this passage ended. */
  lastOutcome?: FightRecord['outcome'];
  /** Giving up leads somewhere of its own. */
  hasSurrenderExit: boolean;
}

/** The tactics that the odds give each reader. */
function tacticsFor({ player, thinker: { tactics = {} } }: Fighting): AnyTactics {
  return (player === 'shrewd' ? tactics.shrewd : undefined) ?? tactics.random ?? uniform;
}

/** Objects of this thread's own keep its compiled code fast. */
const ownConfig = oncePerFight((config: object) => copy(config));

/** Everyone plays at random in the imagined fights, which have dice of their own. */
function isHopeless({ thinker, luck, fight: { match } }: Fighting): boolean {
  const { random = uniform } = thinker.tactics ?? {};
  const game: Game = { ruleset: { ...thinker, tactics: { ...thinker.tactics, shrewd: random } }, tactics: [] };
  const imagined = { ...match, config: ownConfig(Object(match.config)), humans: 0 };
  for (let tried = 0; tried < FLIGHT.tries; tried++) {
    const played = watch(game, { ...imagined, dice: luck.stream(), minds: luck.stream() }, LIMITS.longBattle);
    const outcome = outcomeOf(game, played.match);
    if (!outcome || verdictOf(outcome) !== 'lose') return false;
  }
  return true;
}

/** After a defeat they flee at once, and after a flight they see it through, so that both are tried. */
function wantsToFlee(fighting: Fighting): boolean {
  const { game, fight, startHealth, lastOutcome } = fighting;
  if (lastOutcome === 'lost' || lastOutcome === 'fled') return lastOutcome === 'lost';
  const { health = [] } = game.ruleset.tally(fight.match.state);
  const left = total(health.filter((_, seat) => !sideOf(game, fight.match, seat)));
  return left < startHealth * FLIGHT.health && isHopeless(fighting);
}

function pickChoice(fighting: Fighting, choices: Choice[]): Choice {
  const { player, luck, game, thinker, fight } = fighting;
  const flight = choices.find(({ option }) => option === FLEE);
  const others = choices.filter((choice) => choice !== flight);
  const buttons = new Set(choices.map(({ option }) => option.split('@')[0])).size;
  const flees = (): boolean => (player === 'careless' ? luck.chance(1 / buttons) : wantsToFlee(fighting));
  if (flight && (!others.length || flees())) return flight;
  if (others.length === 1) return others[0];
  const { match } = fight;
  const [config, state] =
    thinker === game.ruleset ? [match.config, match.state] : [ownConfig(Object(match.config)), copy(match.state)];
  const { seat } = others[0];
  const options = thinker.options(config, state, seat).filter((option) => option !== FLEE);
  const option = options[luck.weighted(tacticsFor(fighting).weigh(thinker.view(config, state, seat), options, null))];
  return others.find((choice) => choice.option === option) ?? others[0];
}

function losesFight({ game, fight }: Fighting, { seat, option }: Choice): boolean {
  const outcome = outcomeOf(game, choose(game, fight.match, seat, option).match);
  return !!outcome && verdictOf(outcome) === 'lose';
}

export function pickMove(fighting: Fighting, moves: Move[]): Move | undefined {
  const find = (type: Move['type']): Move | undefined => moves.find((move) => move.type === type);
  const all = moves.filter((move) => move.type === 'choose');
  if (find('call-draw') || !all.length) return find('call-draw') ?? find('next');
  const choice = pickChoice(
    fighting,
    all.filter(({ seat }) => seat === all[0].seat),
  );
  const surrender = find('give-up');
  const share = fighting.hasSurrenderExit ? GIVING_UP.toAPassage : GIVING_UP.otherwise;
  // Only in place of the move that would lose, so that what is written for it is seen and the rate of winning stays true.
  return surrender && fighting.luck.chance(share) && losesFight(fighting, choice) ? surrender : choice;
}
