import { describe, expect, it } from 'vitest';
import { closedFists as rules } from '../../../src/modules/closed-fists';
import { scriptedDice } from '../support';
import { table } from './table';

type Extras = Parameters<typeof table>[2];

/** Pools are written as digits: "612" is a 6, a 1 and a 2. */
const match = (techniques: string, pools: string, extras?: Extras) =>
  table(
    techniques.split(' '),
    pools.split(' ').map((pool) => [...pool].map(Number)),
    extras,
  );
const pool = (played: ReturnType<typeof table>, seat: number) => played.view(seat).own?.pool.join('');

describe('Bait', () => {
  it('forfeits the round unseen, and rerolls the next Hand as the better of two dice', () => {
    const played = match('bait none', '112 645').choose('play:0:bait', 'play:0');
    expect([played.wins(), played.view(1).sides[0].played]).toEqual([[0, 1], [null]]);
    expect(played.events.map(({ type }) => type)).toEqual(['technique', 'round']);
    expect(played.plain(5, 2).state.showdown).toMatchObject({ faces: [5, 4], winner: 0 });
    expect(played.plain().outcome()?.winner).toBe(1);
  });

  it('keeps the reroll even when it is worse', () => {
    const played = match('bait none', '162 645').choose('play:0:bait', 'play:0').plain(1, 2);
    expect(played.state.showdown?.faces).toEqual([2, 4]);
  });

  it('is not offered when it would lose the match, or from round 3 on', () => {
    expect(match('bait none', '111 611').plain().options(0)).toEqual(['play:0', 'play:1']);
    const level = match('bait none', '111 111').plain();
    expect(level.options(0)).toContain('play:0:bait');
    expect(level.plain().options(0)).toEqual(['play:0']);
    expect(level.plain(1, 1).options(0)).toEqual(['play:0']);
  });

  it('ties the round against Bait, and both reroll', () => {
    const played = match('bait bait', '111 611').choose('play:0:bait', 'play:0:bait');
    expect(played.wins()).toEqual([0, 0]);
    expect(played.plain(1, 3, 6, 2).state.showdown?.faces).toEqual([3, 6]);
  });

  it('wastes a technique announced against it', () => {
    const played = match('bait juice', '111 141').choose('play:0:bait', 'play:0:juice');
    expect(played.options(1)).toEqual(['play:0', 'play:1']);
    expect(played.plain(3, 3).outcome()?.winner).toBe(1);
  });
});

describe('Death Art', () => {
  it('does nothing unless announced, and works once', () => {
    expect(match('death-art none', '444 666').plain().wins()).toEqual([0, 1]);
    const played = match('death-art none', '444 666').choose('play:0:death-art', 'play:0');
    expect(played.options(0)).toEqual(['play:0', 'play:1']);
    expect(played.plain().wins()).toEqual([1, 1]);
  });

  it('reads the face that the Hand ends up with', () => {
    const play = (...faces: number[]) =>
      match('death-art hail-mary', '411 611').choose('play:0:death-art', 'play:0:hail-mary', ...faces);
    expect([play(4, 6).wins(), play(3, 4).wins()]).toEqual([
      [1, 0],
      [0, 1],
    ]);
  });

  it('works in Sudden Death', () => {
    const played = match('death-art none', '111 111').plain().plain().plain(4, 6);
    expect(played.choose('play:0:death-art', 'play:0').outcome()?.winner).toBe(0);
  });
});

describe('Fortune’s Reversal', () => {
  it('gives this round, and no other, to the lower total', () => {
    const played = match('fortunes-reversal none', '111 666').choose('play:0:fortunes-reversal', 'play:0');
    expect(played.wins()).toEqual([1, 0]);
    expect(played.plain().wins()).toEqual([1, 1]);
  });

  it('is one reversal when both use it', () => {
    const move = 'play:0:fortunes-reversal';
    expect(match('fortunes-reversal fortunes-reversal', '111 666').choose(move, move).wins()).toEqual([1, 0]);
  });
});

describe('Hail Mary', () => {
  it('rerolls both Hands after the reveal', () => {
    const played = match('none hail-mary', '611 111').choose('play:0', 'play:0:hail-mary', 2, 3);
    expect(played.events.map(({ type }) => type)).toEqual(['technique', 'reveal', 'reroll', 'reroll', 'round']);
    expect(played.wins()).toEqual([0, 1]);
  });

  it('rerolls once when both use it', () => {
    const played = match('hail-mary hail-mary', '111 611').choose('play:0:hail-mary', 'play:0:hail-mary', 5, 2);
    expect(played.wins()).toEqual([1, 0]);
  });
});

describe('Juice', () => {
  it('adds 3 to this Hand, takes 3 from the next, and leaves the third alone', () => {
    const played = match('juice none', '263 442').choose('play:0:juice', 'play:0');
    expect(played.wins()).toEqual([1, 0]);
    expect(played.plain().wins()).toEqual([1, 1]);
    expect(played.plain().wins()).toEqual([2, 1]);
  });

  it('is not offered from round 3 on', () => {
    const played = match('juice none', '111 111').plain().plain();
    expect(played.options(0)).toEqual(['play:0']);
    expect(played.plain(1, 1).options(0)).toEqual(['play:0']);
  });

  it('stays with its fighter through a Switch', () => {
    const played = match('juice switch', '411 211').choose('play:0:juice', 'play:0:switch');
    expect(played.state.showdown).toMatchObject({ faces: [2, 4], bonuses: [3, 0], winner: 0 });
  });
});

describe('Juke', () => {
  it('rerolls a Pool die in secret, and then both pick their Hands', () => {
    const played = match('juke switch', '123 456').choose('juke:1', 'play:0:switch', 6);
    expect([pool(played, 0), pool(played, 1)]).toEqual(['163', '456']);
    expect(played.events).toEqual([{ type: 'technique', seat: 0, technique: 'juke' }]);
    expect(played.options(1)).toContain('play:2:switch');
    expect(played.choose('play:1', 'play:0').wins()).toEqual([1, 0]);
  });

  it('rerolls the Hand after the reveal, for better or worse', () => {
    const revealed = () => match('juke none', '311 411').plain();
    expect(revealed().options(0)).toEqual(['juke', 'pass']);
    expect(revealed().choose('juke', null, 5).wins()).toEqual([1, 0]);
    expect(revealed().choose('juke', null, 1).state.showdown?.faces).toEqual([1, 4]);
    expect(revealed().choose('pass', null).options(0)).toContain('juke:0');
  });

  it('is decided on totals that show the opponent’s Juice', () => {
    const { reveal, choices } = match('juke juice', '411 211').choose('play:0', 'play:0:juice').screen(0);
    expect(reveal?.sides.map(({ label }) => label)).toEqual(['4', '2 +3 = 5']);
    expect(choices[0]).toMatchObject({ label: 'Juke', hint: 'Reroll your Hand.' });
  });

  it('comes after a Hail Mary', () => {
    const played = match('juke hail-mary', '611 111').choose('play:0', 'play:0:hail-mary', 1, 3);
    expect(played.choose('juke', null, 4).wins()).toEqual([1, 0]);
  });

  it('resolves together when both use it', () => {
    expect(match('juke juke', '111 111').plain().choose('juke', 'juke', 2, 5).wins()).toEqual([0, 1]);
  });

  it('cannot be used on the Pool in answer to the other’s Juke', () => {
    const played = match('juke juke', '111 111').choose('juke:0', 'play:0', 6);
    expect(played.options(1)).toEqual(['play:0', 'play:1', 'play:2']);
  });
});

describe('Mirror', () => {
  it('becomes the opponent’s technique', () => {
    const played = match('mirror juice', '211 411');
    expect(played.view(0).own).toMatchObject({ technique: 'juice', learned: 'juice' });
    expect(played.choose('play:0:juice', 'play:0').wins()).toEqual([1, 0]);
  });

  it('does nothing against Mirror', () => {
    const played = match('mirror mirror', '123 123');
    for (const seat of [0, 1]) expect(played.options(seat)).toEqual(['play:0', 'play:1', 'play:2']);
  });

  it('copies Psyche Out in time to use it', () => {
    const played = match('mirror psyche-out', '126 451', { rolls: [2, 3] });
    expect([pool(played, 0), pool(played, 1)]).toEqual(['123', '421']);
  });
});

describe('Psyche Out', () => {
  it('rerolls one highest die, and tells only its owner the result', () => {
    const played = match('psyche-out none', '111 266', { rolls: [3] });
    expect(pool(played, 1)).toBe('236');
    expect(played.screen(1).notes).toEqual(['Your 6 became a 3.']);
    expect(played.screen(0).notes).toEqual([]);
  });
});

describe('Read', () => {
  it('shows the opponent’s technique to its user alone', () => {
    const played = match('read southpaw', '111 111');
    expect(played.screen(0).notes).toEqual(['Your opponent’s technique: Southpaw.']);
    expect(JSON.stringify([played.events, played.view(null)])).not.toContain('southpaw');
  });
});

describe('Rebuke', () => {
  it.each('bait death-art fortunes-reversal hail-mary juice southpaw switch bluff'.split(' '))(
    'cancels %s, and both are spent',
    (technique) => {
      const played = match(`${technique} rebuke`, '431 521').choose(`play:0:${technique}`, 'play:0');
      expect(played.choose(null, 'rebuke').state.showdown).toMatchObject({ faces: [4, 5], winner: 1 });
      expect(played.state.sides.map((side) => side.spent)).toEqual([true, true]);
      expect(played.plain().wins()).toEqual([1, 1]);
    },
  );

  it('may be withheld', () => {
    const played = match('switch rebuke', '111 611').choose('play:0:switch', 'play:0').choose(null, 'pass');
    expect([played.wins(), played.view(1).own?.spent]).toEqual([[1, 0], false]);
  });

  it('answers either kind of Juke', () => {
    expect(pool(match('juke rebuke', '123 456').choose('juke:0', 'play:0').choose(null, 'rebuke'), 0)).toBe('123');
    const late = match('juke rebuke', '123 456').plain().choose('juke', null).choose(null, 'rebuke');
    expect(late.state.showdown).toMatchObject({ faces: [1, 4], winner: 1 });
  });

  it('cannot answer the top of the match, or a Cheat', () => {
    expect(match('read rebuke', '111 222').plain().state.turns).toBe(1);
    expect(match('cheat rebuke', '111 222').choose('play:0:cheat:0:6', 'play:0', 2).wins()).toEqual([1, 0]);
  });
});

describe('Southpaw', () => {
  it('makes the opponent choose another die, and returns the first to their Pool', () => {
    const played = match('southpaw none', '411 623').choose('play:0:southpaw', 'play:0');
    expect(played.options(1)).toEqual(['swap:0', 'swap:1']);
    expect([played.choose(null, 'swap:1').wins(), pool(played, 1)]).toEqual([[1, 0], '26']);
  });

  it('does not ask when one die is left, and is not offered when none is', () => {
    const played = match('southpaw none', '141 162').plain().choose('play:0:southpaw', 'play:0');
    expect([played.wins(), pool(played, 1)]).toEqual([[1, 0], '6']);
    expect(match('southpaw none', '111 111').plain().plain().options(0)).toEqual(['play:0']);
  });

  it('comes before a Switch', () => {
    const played = match('southpaw switch', '411 623').choose('play:0:southpaw', 'play:0:switch');
    expect(played.choose(null, 'swap:0').state.showdown?.faces).toEqual([2, 4]);
  });

  it('sends a Hand that Bait rerolled back to the Pool with its new face', () => {
    const played = match('southpaw bait', '131 122').choose('play:0', 'play:0:bait');
    expect(pool(played.choose('play:0:southpaw', 'play:0', 6, 1), 1)).toBe('6');
  });

  it('has both swap together', () => {
    const played = match('southpaw southpaw', '123 456').choose('play:0:southpaw', 'play:0:southpaw');
    expect(played.choose('swap:1', 'swap:0').state.showdown?.faces).toEqual([3, 5]);
  });
});

describe('Switch', () => {
  it('is undone by a second Switch', () => {
    expect(match('switch switch', '111 611').choose('play:0:switch', 'play:0:switch').wins()).toEqual([0, 1]);
  });

  it('leaves both Hands unseen until the reveal', () => {
    const played = match('switch bluff', '111 622').choose('play:0:switch', 'play:0:bluff');
    expect(played.screen(1).cards[1].dice?.map((die) => die.face)).toEqual([null, 2, 2]);
  });
});

describe('Cheat', () => {
  const TURN = 'play:0:cheat:0:6';
  const confession = { type: 'confession', seat: 0, round: 1, from: 1, to: 6 };

  it('turns a die without a word, and is confessed at the end', () => {
    const played = match('cheat none', '151 441').choose(TURN, 'play:0', 2);
    expect(JSON.stringify([played.events, played.view(1)])).not.toContain('cheat');
    expect(played.options(0)).toEqual(['play:0', 'play:1']);
    expect([played.plain().outcome()?.winner, played.events.at(-1)]).toEqual([0, confession]);
  });

  it('may turn a die that is kept for later', () => {
    expect(pool(match('cheat none', '123 441').choose('play:0:cheat:2:5', 'play:0', 3), 0)).toBe('25');
  });

  it('is spotted on a 1 of a d3, and loses at once when called out', () => {
    const played = match('cheat none', '151 441').choose(TURN, 'play:0', 1).choose(null, 'call');
    expect(played.outcome()).toEqual({ winner: 1, reason: 'called-out' });
    expect(played.events.slice(-2)).toEqual([{ type: 'call-out', seat: 0 }, confession]);
  });

  it('may be called out at each later prompt, and once more before the result', () => {
    const lastCall = () => {
      const played = match('cheat none', '151 441').choose(TURN, 'play:0', 1).choose(null, 'pass');
      expect(played.options(1)).toContain('call');
      return played.plain().choose(null, 'pass');
    };
    expect([lastCall().wins(), lastCall().outcome()]).toEqual([[2, 0], null]);
    expect(lastCall().choose(null, 'call').outcome()?.winner).toBe(1);
    expect(lastCall().choose(null, 'pass').outcome()?.winner).toBe(0);
  });

  it.each(['read', 'mirror'])('is always spotted after %s', (technique) => {
    expect(match(`cheat ${technique}`, '151 441').choose(TURN, 'play:0').options(1)).toContain('call');
  });

  it('is called by the crowd on a 1 of a d6', () => {
    const before = (face: number) =>
      match('cheat none', '151 441', { spectators: true }).choose(TURN, 'play:0', 3, face);
    expect(before(1).outcome()).toEqual({ winner: 1, reason: 'called-out' });
    expect(before(1).events).toEqual([{ type: 'crowd-call', seat: 0 }, confession]);
    expect(before(2).wins()).toEqual([1, 0]);
  });

  it('draws the match when both are called out together', () => {
    const played = match('cheat cheat', '111 111').choose(TURN, TURN, 1, 1).choose('call', 'call');
    expect(played.outcome()).toEqual({ winner: null, reason: 'called-out' });
    expect(played.events.filter(({ type }) => type === 'confession')).toHaveLength(2);
  });

  it('stands when the other Jukes first', () => {
    expect(pool(match('cheat juke', '123 456').choose(TURN, 'juke:0', 2, 1), 0)).toBe('623');
  });

  it('is confessed when someone gives up', () => {
    const { config, state, events, outcome } = match('cheat none', '151 441').choose(TURN, 'play:0', 2);
    rules.concede(config, state, 1);
    rules.resolve(config, state, [], scriptedDice(), (event) => events.push(event));
    expect([outcome(), events.at(-1)]).toEqual([{ winner: 0, reason: 'surrender' }, confession]);
  });
});

describe('Bluff', () => {
  const claimed = (pools: string) =>
    match('bluff none', pools).choose('play:0:bluff', 'play:0').choose('claim:6', null);

  it('ties the round unseen when the opponent cedes', () => {
    const played = claimed('123 654').choose(null, 'cede');
    expect([played.wins(), pool(played, 0), pool(played, 1)]).toEqual([[0, 0], '23', '54']);
    expect(played.state.showdown?.faces).toEqual([null, null]);
  });

  it('earns +3 on the next Hand only by taking a challenged round', () => {
    const bonusAfter = (pools: string) => claimed(pools).choose(null, 'challenge').view(null).sides[0].bonus;
    expect(['311 241', '211 241', '111 241'].map(bonusAfter)).toEqual([3, 0, 0]);
    expect(claimed('321 241').choose(null, 'challenge').plain().outcome()?.winner).toBe(0);
  });

  it('loses its +3 before Sudden Death', () => {
    const played = match('bluff none', '116 161').plain().plain().choose('play:0:bluff', 'play:0');
    played.choose('claim:1', null).choose(null, 'challenge', 2, 3);
    expect(played.plain().outcome()?.winner).toBe(1);
  });

  it('spends a Juice that was announced in a ceded round, with no -3', () => {
    const played = match('bluff juice', '111 222').choose('play:0:bluff', 'play:0:juice');
    played.choose('claim:6', null).choose(null, 'cede');
    expect([played.view(1).own?.spent, played.view(1).sides[1].bonus]).toEqual([true, 0]);
  });

  it('is ceded if either of two bluffers cedes', () => {
    const played = match('bluff bluff', '611 111').choose('play:0:bluff', 'play:0:bluff').choose('claim:6', 'claim:5');
    expect(played.choose('challenge', 'cede').state.showdown).toMatchObject({ ending: 'cede', winner: null });
  });
});

describe('an author’s numbers', () => {
  it('set the dice of Bait', () => {
    const played = match('bait none', '111 111', { 'bait-dice': 3 }).choose('play:0:bait', 'play:0');
    expect(played.plain(1, 2, 6).state.showdown?.faces).toEqual([6, 1]);
  });

  it('set the face of Death Art', () => {
    const wins = (pools: string) =>
      match('death-art none', pools, { 'death-art-face': 1 }).choose('play:0:death-art', 'play:0').wins()[0];
    expect(['111 666', '444 666'].map(wins)).toEqual([1, 0]);
  });

  it('set the modifiers of Juice and Bluff, and the words that explain them', () => {
    const played = match('juice bluff', '111 611', { 'juice-bonus': 2, 'bluff-bonus': 5 });
    expect(played.screen(0).notes?.[0]).toContain('+2 on this Hand, −2 on the next');
    played.choose('play:0:juice', 'play:0:bluff').choose(null, 'claim:1').choose('challenge', null);
    expect(played.state.showdown?.bonuses).toEqual([2, 0]);
    expect(played.view(null).sides.map(({ bonus }) => bonus)).toEqual([-2, 5]);
  });

  it.each([
    [{}, [3, 6]],
    [{ 'spot-one-in': 10, 'crowd-one-in': 20 }, [10, 20]],
  ])('%j make the dice that catch a cheat %j', (numbers, expected) => {
    const { config, state } = match('cheat none', '111 111', { spectators: true, ...numbers });
    const sides: number[] = [];
    rules.resolve(config, state, ['play:0:cheat:0:6', 'play:0'], { roll: (_, each) => (sides.push(each), 2) });
    expect(sides).toEqual(expected);
  });
});
