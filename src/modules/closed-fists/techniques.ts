import type { Seat } from '../../kernel/fighter';
import { FACES, ROUNDS, SEATS, SIDES, WINS_NEEDED, type Stage } from './fists-constants';
import type { Side, StageContext, State } from './fists-types';

/** A technique's part in one stage. */
interface Hook {
  /** It is announced here without being asked for. */
  automatic?: boolean;
  /** The options by which its holder may use it here. Whether there are any must follow from public facts. */
  offer?(side: Side, rival: Side): string[];
  /** While it is in force: the options put to its user, or to the opponent. A single one is not asked. */
  askUser?(user: Side): string[];
  askRival?(rival: Side): string[];
  /** Its effect while in force, for each user in seat order. */
  act?(context: StageContext, side: Side, rival: Side, seat: Seat): void;
}

/** It has a hook for each stage in which it takes part. */
interface Technique extends Partial<Record<Stage, Hook>> {
  /** Whether it may be announced along with the Hand. */
  announce?(state: State, rival: Side): boolean;
  /** It is used without being announced. */
  secret?: boolean;
}

/** One option for each die: "play:0", "play:1". */
export const eachDie = (verb: string, pool: readonly number[]): string[] => pool.map((_, place) => `${verb}:${place}`);

/** The technique that a side is seen to have in force this round. */
export const inForce = (side: Side): string | null => (side.active && side.done ? side.technique : null);

const always = (): boolean => true;
const beforeLastRound = ({ turns }: State): boolean => turns < ROUNDS - 1;

function changePoolDie(side: Side, place: number, face: number): void {
  side.changed = [side.pool[place], face];
  side.pool[place] = face;
}

function rerollRevealedHand({ state, dice, emit }: StageContext, seat: Seat): void {
  const face = dice.roll(1, SIDES);
  state.sides[seat].hand = face;
  if (state.showdown) state.showdown.faces[seat] = face;
  emit?.({ type: 'reroll', seat, face });
}

const cancel: Hook = {
  offer: (_side, rival) => (rival.fresh ? ['rebuke'] : []),
  act: (_context, _side, rival) => (rival.active = false),
};

/** The first twelve are in the order of the d12. The id "none" has no entry. */
export const TECHNIQUES: Readonly<Record<string, Technique | undefined>> = {
  bait: {
    announce: (state, rival) => beforeLastRound(state) && rival.wins < WINS_NEEDED - 1,
    forfeit: {
      act({ rules }, side) {
        side.yielded = 'forfeit';
        side.nextBestOf = rules['bait-dice'];
      },
    },
  },
  'death-art': {
    announce: always,
    modify: { act: ({ rules }, side) => (side.unbeatable = side.hand === rules['death-art-face']) },
  },
  'fortunes-reversal': {
    announce: always,
    modify: { act: ({ state }) => (state.reversed = true) },
  },
  'hail-mary': {
    announce: always,
    scramble: {
      act(context, side, rival, seat) {
        // If both fighters use it, the Hands are rerolled once.
        if (seat && rival.active && rival.technique === side.technique) return;
        for (const each of SEATS) rerollRevealedHand(context, each);
      },
    },
  },
  juice: {
    announce: beforeLastRound,
    // No reroll touches a modifier, so it is shown with the Hands, and a Juke is decided on the true totals.
    reveal: {
      act({ rules }, side) {
        side.bonus += rules['juice-bonus'];
        side.nextBonus = -rules['juice-bonus'];
      },
    },
  },
  // "juke:PLACE" rerolls a Pool die, and a bare "juke" the revealed Hand.
  juke: {
    prepare: { offer: (side) => eachDie('juke', side.pool) },
    early: { act: ({ dice }, side) => changePoolDie(side, side.args[0], dice.roll(1, SIDES)) },
    revealed: { offer: () => ['juke'] },
    late: {
      act(context, side, _rival, seat) {
        if (!side.args.length) rerollRevealedHand(context, seat);
      },
    },
  },
  mirror: {
    copy: {
      automatic: true,
      act({ state }, side, rival) {
        side.learned = rival.technique;
        if (rival.technique === side.technique) return;
        side.technique = rival.technique;
        side.spent = side.done = side.active = false;
        state.twins = true;
      },
    },
  },
  'psyche-out': {
    rattle: {
      automatic: true,
      act: ({ dice }, _side, rival) =>
        changePoolDie(rival, rival.pool.indexOf(Math.max(...rival.pool)), dice.roll(1, SIDES)),
    },
  },
  read: {
    learn: { automatic: true, act: (_context, side, rival) => (side.learned = rival.technique) },
  },
  rebuke: { 'answer-early': cancel, answer: cancel, 'answer-late': cancel },
  southpaw: {
    // From the last round on, the Hand is the only die there is.
    announce: beforeLastRound,
    swap: {
      askRival: (rival) => eachDie('swap', rival.pool),
      act({ moves, emit }, _side, rival, seat) {
        const [place = 0] = moves[1 - seat].args;
        [rival.hand, rival.pool[place]] = [rival.pool[place], rival.hand];
        emit?.({ type: 'swap', seat: 1 - seat });
      },
    },
  },
  switch: {
    announce: always,
    trade: {
      act(_context, side, rival) {
        [side.hand, rival.hand] = [rival.hand, side.hand];
        side.blind = rival.blind = !side.blind;
      },
    },
  },
  // The turned die comes in one option with the Hand, as a stop of its own would give the cheat away.
  cheat: {
    secret: true,
    prepare: {
      offer: ({ pool }) =>
        eachDie('play', pool).flatMap((play) =>
          pool.flatMap((from, place) => FACES.filter((to) => to !== from).map((to) => `${play}:cheat:${place}:${to}`)),
        ),
      act({ config, rules, state, dice }, side, rival) {
        const [place, to] = side.args;
        side.cheated = { round: state.turns + 1, from: side.pool[place], to };
        changePoolDie(side, place, to);
        rival.spotted = rival.learned === side.technique || dice.roll(1, rules['spot-one-in']) === 1;
        if (config.spectators && dice.roll(1, rules['crowd-one-in']) === 1) side.caught = 'crowd-call';
      },
    },
  },
  bluff: {
    announce: always,
    claim: {
      askUser: () => FACES.map((face) => `claim:${face}`),
      act({ moves, emit }, side, _rival, seat) {
        side.claim = moves[seat].args[0];
        emit?.({ type: 'claim', seat, face: side.claim });
      },
    },
    respond: {
      askRival: () => ['challenge', 'cede'],
      act({ moves, emit }, _side, rival, seat) {
        if (moves[1 - seat].verb === 'cede') rival.yielded = 'cede';
        else emit?.({ type: 'challenge', seat: 1 - seat });
      },
    },
    compare: {
      act({ rules, state }, side, _rival, seat) {
        if (state.showdown?.winner === seat) side.nextBonus = rules['bluff-bonus'];
      },
    },
  },
};

export const TECHNIQUE_IDS = Object.keys(TECHNIQUES);
export const ROLLED_TECHNIQUES = 12;

export const hookOf = (technique: string, stage: Stage): Hook | undefined => TECHNIQUES[technique]?.[stage];

/** Brings in the techniques chosen or due at this stage, both at once, and lets those in force act. */
export function useTechniques(context: StageContext): void {
  const { state, moves, emit } = context;
  const { sides, stage } = state;
  for (const seat of SEATS) {
    const side = sides[seat];
    side.fresh = false;
    if (moves[seat].verb !== side.technique && !hookOf(side.technique, stage)?.automatic) continue;
    side.spent = side.active = true;
    side.args = moves[seat].args;
    if (TECHNIQUES[side.technique]?.secret) continue;
    side.done = side.fresh = true;
    side.shown.push(side.technique);
    emit?.({ type: 'technique', seat, technique: side.technique });
  }
  for (const seat of SEATS) {
    const side = sides[seat];
    if (side.active) hookOf(side.technique, stage)?.act?.(context, side, sides[1 - seat], seat);
  }
}
