import { expect, test } from 'vitest';
import { cuesOf, soundsOf, strikesOf } from '../../src/view/showing/cues';
import { sampleCard } from './sample-page';

const blow = (name: string, target: number, damage = 0, critical = false) => ({
  name,
  actor: 0,
  target,
  values: { damage },
  tags: { critical: critical ? ['critical'] : [] },
});

test('each fighter gets the cue of what befell them, and a last blow shows all its damage', () => {
  const before = Array.from({ length: 7 }, () => sampleCard(9));
  const poisoned = sampleCard(9, { effects: [{ kind: 'status', label: 'Poison' }] });
  const after = [
    sampleCard(12),
    sampleCard(9),
    sampleCard(5),
    sampleCard(1),
    sampleCard(0, { out: true }),
    poisoned,
    sampleCard(9),
  ];
  const moments = [blow('miss', 1), blow('hit', 2, 4), blow('hit', 3, 8, true), blow('hit', 4, 15)];
  expect(cuesOf(before, after, moments).map(({ seat, kind, change }) => [seat, kind, change])).toEqual([
    [0, 'heal', 3],
    [1, 'miss', 0],
    [2, 'hit', -4],
    [3, 'critical', -8],
    [4, 'out', -15],
    [5, 'touched', 0],
  ]);
});

test("a maneuver's effect reaches each target once, and a foe's answer is no part of it", () => {
  const moments = [blow('hit', 1), blow('hit', 1), blow('miss', 2), { name: 'hit', actor: 1, target: 0 }];
  expect(strikesOf({ deeds: [{ actor: 0, target: 1, effect: 'burst', type: 'fire' }], moments })).toEqual([
    { actor: 0, target: 1, effect: 'burst', type: 'fire' },
    { actor: 0, target: 2, effect: 'burst', type: 'fire' },
    { actor: 1, target: 0, effect: 'slash' },
  ]);
});

test("an action has one sound, which its maneuver's own replaces, and a fall has another", () => {
  const cues = (['miss', 'critical', 'out'] as const).map((kind, seat) => ({ seat, kind, change: 0 }));
  expect([soundsOf(cues), soundsOf(cues, [{ sound: 'twang' }]), soundsOf(cues.slice(0, 1)), soundsOf([])]).toEqual([
    ['critical', 'fall'],
    ['twang', 'fall'],
    ['miss'],
    [],
  ]);
});
