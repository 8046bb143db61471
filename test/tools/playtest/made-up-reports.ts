import { nextFraction, seedStream } from '../../../src/kernel/dice';
import type { FightFigures, PlaytestReport } from '../../../src/tools/playtest/report';
import type { Run } from '../../../src/tools/playtest/run-record';

export const HOSTILE = `</script><img src=x onerror=alert(1)> "'&`;

export const seen = (passage: string, runs = 200, depth = 0) => ({ passage, runs, visits: runs, depth });

/** Two passages, and nothing wrong. */
export const reportWith = (parts: Partial<PlaytestReport> = {}): PlaytestReport => ({
  ...{ title: 'The Mill', runs: 200, player: 'shrewd', seed: 'haymaker', steps: 1000 },
  endings: [{ passage: 'Home', runs: 200, replay: 'shrewd-home', kind: 'nothing-to-press' }],
  ...{ unfinished: [], errors: [], doubts: [], unreached: [], linkedFrom: {}, tagged: { ending: [], skip: [] } },
  ...{ fights: [], unused: [], flavor: { passages: [], lines: [] }, loops: [], unpressed: [], requests: [] },
  passages: [seen('Start'), seen('Home', 200, 1)],
  ways: [{ from: 'Start', to: 'Home', runs: 200 }],
  ...parts,
});

/** Each run tries once. */
export const fightWith = (passage: string, runs: number, lost: number, fled = 0): FightFigures => ({
  ...{ passage, runs, wonFirst: runs - lost - fled, lostFirst: lost, met: runs, won: runs - lost - fled, lost, fled },
  ...{ drawn: 0, rounds: 4.25, foes: [{ foes: '2 rat', met: runs }], replay: 'shrewd-lost' },
  arrival: { ada: { name: 'Ada', health: 7, maxHealth: 20, level: 2 } },
});

/** Something for every section, with `name` wherever the story's own text goes. */
export function troubled(name: string): PlaytestReport {
  const names = ['Start', 'Yard', 'Shop', 'Cellar', name, 'Loft', 'Home'];
  const spread = (median: number, by: number) => ({ low: median - by, median, high: median + by });
  const met = { passage: name, runs: 20, replay: 'shrewd-bad' };
  const boss = fightWith(name, 180, 120);
  return reportWith({
    ...{ title: name, seed: name, moneyName: name },
    endings: [
      { passage: 'Home', runs: 150, replay: 'shrewd-home', kind: 'tagged' },
      { passage: 'Well', runs: 10, replay: 'shrewd-well', kind: 'nothing-to-press' },
    ],
    unfinished: [
      { ...met, cause: 'network', detail: name },
      { ...met, passage: 'Loft', cause: 'steps' },
    ],
    errors: [{ ...met, message: `<<set>>: bad evaluation: ${name}`, path: names.slice(0, 5) }],
    doubts: [{ ...met, message: name }],
    unreached: ['Vault', 'Riches', `${name} 2`, 'Notes', 'Cheats'],
    linkedFrom: { Vault: ['Loft', name], Riches: ['Vault'], [`${name} 2`]: ['Vault'], Cheats: ['Start'] },
    tagged: { ending: ['Home', 'Riches'], skip: ['Cheats'] },
    fights: [
      fightWith('Yard', 200, 4),
      fightWith('Cellar', 190, 10, 30),
      { ...boss, foes: [{ foes: name, met: 180 }], arrival: { [name]: { ...boss.arrival.ada, name } } },
    ],
    passages: [
      ...names.map((passage, depth) => ({
        ...seen(passage, 200 - depth * 5, depth),
        health: spread([1, 0.7, 0.85, 0.5, 0.2, 0.6, 0.6][depth], depth && 0.12),
        level: spread(1 + (depth >> 1), depth >> 2),
        money: spread([0, 12, 4, 20, 45, 50, 50][depth], depth * 2),
      })),
      seen('Well', 10, 7),
    ],
    ways: [
      ...names.slice(1).map((to, index) => ({ from: names[index], to, runs: 190 - index * 10 })),
      { from: 'Shop', to: 'Yard', runs: 90 },
      { from: 'Loft', to: 'Shop', runs: 40 },
      { from: 'Yard', to: 'Cellar', runs: 50 },
      { from: 'Yard', to: 'Well', runs: 10 },
    ],
    unused: [
      { kind: 'item', id: name, why: 'never offered' },
      { kind: 'maneuver', id: 'kick', why: 'never wanted' },
    ],
    flavor: {
      passages: [
        { passage: name, reads: 0, runs: 0 },
        { passage: 'Hits', reads: 9, runs: 200 },
      ],
      lines: [{ passage: 'Hits', text: name, reads: 4.5, runs: 150, usual: 6, most: 11 }],
    },
    loops: [
      {
        ...{ passage: 'Shop', pays: 2, replay: 'shrewd-loop' },
        presses: ['Buy a pie', name].map((label) => ({ passage: 'Shop', label })),
      },
    ],
    unpressed: [{ passage: name, label: name, why: 'outside', runs: 3 }],
    requests: [{ passage: name, address: name, runs: 200 }],
  });
}

const handle = { selector: 'a', index: 0 };

export const runWith = (name: string): Run => ({
  ...{ id: 'shrewd-bad', end: { passage: name, cause: 'network', detail: name }, presses: 2, visits: [] },
  ...{ included: [], errors: [{ passage: name, message: name, visit: 1 }], doubts: [], fights: [], defined: [] },
  ...{ offered: [], wanted: [], lines: [], unpressed: [], requests: [], loops: [] },
  told: [
    { type: 'passage', passage: 'Start' },
    { type: 'text', text: `${'The wheel turns. '.repeat(12)}\n\n${name}` },
    { type: 'fill', label: 'Name:', value: name, handle },
    { type: 'wait', ms: 1500 },
    { type: 'press', label: name, handle },
    { type: 'passage', passage: name },
    { type: 'move', label: 'Swing', action: 'choose', before: [{ label: 'Rat 2', seat: 2 }] },
    { type: 'error', text: name },
  ],
});

/** Real walks through a story of branches, hubs with side rooms, and ways back. */
export function sprawling(size: number): PlaytestReport {
  const stream = seedStream('sprawl', `${size}`);
  const below = (bound: number) => Math.floor(nextFraction(stream) * bound);
  const links: number[][] = Array.from({ length: size }, () => []);
  for (let at = 0; at < size - 1;) {
    const isHub = below(4) === 0;
    const next = Math.min(size - 1, at + 1 + (isHub ? 4 + below(9) : below(4)));
    for (let room = at + 1; room < next; room++) {
      links[at].push(room);
      links[room].push(isHub ? at : next);
      if (below(8) === 0) links[room].push(Math.max(0, at - below(12)));
    }
    if (isHub || !links[at].length) links[at].push(next);
    at = next;
  }
  const nameOf = (at: number) => `${['Hall', 'The long way round the marsh', 'Mill race'][at % 3]} ${at}`;
  const passages = links.map((_, at) => ({
    ...seen(nameOf(at), 0, at),
    money: { low: at, median: 2 * at, high: 3 * at },
  }));
  const ways = new Map<string, PlaytestReport['ways'][number]>();
  const runs = 40;
  for (let run = 0; run < runs; run++) {
    const [visited, taken] = [new Set([0]), new Set<string>()];
    for (let at = 0; at < size - 1;) {
      const to = links[at][below(links[at].length)];
      const key = `${at} ${to}`;
      if (!taken.has(key)) ways.set(key, { from: nameOf(at), to: nameOf(to), runs: (ways.get(key)?.runs ?? 0) + 1 });
      taken.add(key);
      visited.add((at = to));
    }
    for (const at of visited) passages[at].runs++;
  }
  return reportWith({
    runs,
    passages: passages.filter((each) => each.runs),
    ways: [...ways.values()],
    endings: [{ passage: nameOf(size - 1), runs, replay: 'shrewd-home', kind: 'tagged' }],
    fights: passages
      .filter((each, at) => at % 7 === 3 && each.runs)
      .map((each) => fightWith(each.passage, each.runs, 0)),
  });
}
