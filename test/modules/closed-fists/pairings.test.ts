import { setImmediate } from 'node:timers/promises';
import { afterEach, describe, expect, it } from 'vitest';
import { drawWeighted, seededDice, seedStream } from '../../../src/kernel/dice';
import { copy } from '../../../src/kernel/json';
import { closedFists as rules } from '../../../src/modules/closed-fists';
import { random, shrewd } from '../../../src/modules/closed-fists/fists-tactics';
import type { Config, Event, State } from '../../../src/modules/closed-fists/fists-types';
import { TECHNIQUE_IDS } from '../../../src/modules/closed-fists/techniques';
import { tellingOf } from '../support';

const telling = tellingOf(rules);
const HIDDEN = TECHNIQUE_IDS.filter((id) => !['mirror', 'psyche-out', 'read'].includes(id));

/** Plays one technique against every other, and calls `atStop` at each prompt and `atEnd` after each match. */
function playPairings(
  technique: string,
  seeds: number,
  atStop: (config: Config, state: State) => void,
  atEnd: (config: Config, state: State, events: Event[]) => void = () => {},
) {
  for (const other of TECHNIQUE_IDS) {
    const stream = seedStream(`${technique} ${other}`, 'pairings');
    const dice = seededDice(stream);
    for (let seed = 0; seed < seeds; seed++) {
      const config = { techniques: [technique, other], spectators: seed % 2 === 1 };
      const events: Event[] = [];
      const emit = (event: Event) => void events.push(event);
      const state = rules.start(config, dice, emit);
      for (let stops = 0; !rules.outcome(config, state); stops++) {
        if (stops > 100) throw new Error(`${technique} against ${other} does not end.`);
        atStop(config, state);
        const choices: string[] = [];
        for (const seat of rules.waitingOn(config, state)) {
          const options = rules.options(config, state, seat);
          const weights = (seed % 3 === seat ? shrewd : random).weigh(rules.view(config, state, seat), options, null);
          if (!Array.from(weights).some((weight) => weight > 0)) throw new Error(`No weight on any of ${options}.`);
          choices[seat] = options[drawWeighted(stream, weights)];
        }
        rules.resolve(config, state, choices, dice, emit);
      }
      atEnd(config, state, events);
    }
  }
}

/** The same match, but for everything about `seat` that the other fighter cannot know. */
function withOtherSecrets(config: Config, state: State, seat: number, shift: number): [Config, State] {
  const twin = copy(state);
  const side = twin.sides[seat];
  const rival = twin.sides[1 - seat];
  const turned = (face: number) => ((face + shift) % 6) + 1;
  side.pool = side.pool.map(turned);
  side.changed = [turned(1), turned(2)];
  if (side.hand && twin.showdown?.ending !== null) side.hand = turned(side.hand);
  if (rival.blind) rival.hand = turned(rival.hand);
  if (rival.cheated && !side.learned) side.spotted = !side.spotted;
  if (!side.done && !rival.learned && !rival.spotted && !twin.twins) {
    Object.assign(side, { technique: HIDDEN[shift % HIDDEN.length], spent: false, active: false, cheated: null });
  }
  return [{ ...config, techniques: config.techniques.map((id, each) => (each === seat ? side.technique : id)) }, twin];
}

function seenBy(config: Config, state: State, seat: number | null) {
  const waiting = rules.waitingOn(config, state);
  const options = seat !== null && waiting.includes(seat) ? rules.options(config, state, seat) : [];
  const view = rules.view(config, state, seat);
  return JSON.stringify([waiting, options, view, rules.present(view, options, telling, [])]);
}

// These tests never yield, and on a slow machine the runner would time out waiting to hear from them.
afterEach(() => setImmediate());

describe.each(TECHNIQUE_IDS)('%s against each of the fourteen', (technique) => {
  it('plays to a lawful end', () => {
    const faults: string[] = [];
    let matches = 0;
    playPairings(
      technique,
      30,
      () => {},
      (config, state, events) => {
        matches++;
        const { winner, reason } = rules.outcome(config, state)!;
        const { rounds } = rules.tally(state);
        const count = (type: string) => events.filter((event) => event.type === type).length;
        const laws = {
          'the winner won more rounds': reason === 'called-out' || rounds[winner!] > rounds[1 - winner!],
          'nobody wins three': Math.max(...rounds) <= 2,
          'turns are rounds': state.turns === count('round'),
          'each technique works once': state.sides.every(
            ({ shown }) => shown.length <= (shown[0] === 'mirror' ? 2 : 1),
          ),
          'every cheat confesses': count('confession') === state.sides.filter((side) => side.cheated).length,
          'only a cheat is called out': state.sides.every((side) => !side.caught || side.cheated),
        };
        for (const [law, holds] of Object.entries(laws)) if (!holds) faults.push(`${config.techniques}: ${law}`);
      },
    );
    expect([matches, faults]).toEqual([420, []]);
  });

  it('shows a seat, and an onlooker, nothing that depends on the other’s secrets', () => {
    let shift = 0;
    playPairings(technique, 4, (config, state) => {
      for (const seat of [0, 1]) {
        const twin = withOtherSecrets(config, state, 1 - seat, shift++);
        for (const viewer of [seat, null]) expect(seenBy(...twin, viewer)).toBe(seenBy(config, state, viewer));
      }
    });
  });

  it('has words for every screen and event', () => {
    const texts: unknown[] = [];
    playPairings(
      technique,
      4,
      (config, state) => {
        for (const seat of rules.waitingOn(config, state)) {
          texts.push(rules.present(rules.view(config, state, seat), rules.options(config, state, seat), telling, []));
        }
      },
      (config, _state, events) => texts.push(events.map((event) => rules.describe(config, event, telling))),
    );
    expect(JSON.stringify(texts).match(/closed-fists\.[\w.-]*|\{\w+\}|undefined|NaN/g)).toBeNull();
  });
});
