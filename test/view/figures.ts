/** Reads a turn's printed working as a reader would, and holds it against the printed outcome. */
import { expect } from 'vitest';

export interface Printed {
  facts: string;
  dice: string[];
}

const numberIn = (text: string) => Number(text.replace('−', '-'));

/** "Skill 6 + dice [6 2 4] − Knife 2" is 16. */
function sumOf(text: string): number {
  return text.split(/ (?=[+−] )/).reduce((sum, term) => {
    const faces = /\[([\d ]+)\]/.exec(term)?.[1].split(' ') ?? [/\d+$/.exec(term)![0]];
    return sum + (term.startsWith('−') ? -1 : 1) * faces.reduce((total, face) => total + Number(face), 0);
  }, 0);
}

function totalOf(line: string): number {
  const [sum, total = sum] = line.replace(/^.*(: |shows |rerolled to )|[().]/g, '').split(' = ');
  const value = sumOf(sum);
  expect(value, line).toBe(total === sum ? value : numberIn(total));
  return value;
}

function checkBrawl({ facts, dice }: Printed): void {
  const [attack, defense] = dice.slice(0, 2).map(totalOf);
  expect(dice[2].replace(/−/g, '-')).toContain(`${attack} against ${defense}: a ${attack >= defense ? 'hit' : 'miss'}`);
  expect(/a miss|fails against/.test(facts), facts).toBe(attack < defense);
  if (attack < defense) return;
  const [, rolled, toughness, left] = /(\d+), less (.*), leaves (\d+)/.exec(dice[3])!;
  expect(Number(left)).toBe(Math.max(0, Number(rolled) - sumOf(toughness)));
  expect(facts).toMatch(left === '0' ? /no damage/ : new RegExp(`\\b${left} damage|for ${left}\\.`));
}

function checkDuel({ facts, dice }: Printed): void {
  const totals = new Map(
    dice.filter((line) => / shows /.test(line)).map((line) => [line.split(':')[0], totalOf(line)]),
  );
  for (const [line, owner, stance, mine, theirs, rest] of facts.matchAll(
    /(Your|(?<=^|\. )[^.\n]+'s) (\S+) \((−?\d+) to (−?\d+)\)( beats| fails| and|)/gm,
  )) {
    if (!rest) continue;
    expect(numberIn(mine), line).toBe(totals.get(owner === 'Your' ? 'You' : owner.slice(0, -2)));
    if (stance !== 'Defend') expect(rest !== ' fails', line).toBe(numberIn(mine) >= numberIn(theirs));
  }
}

function checkFists({ facts, dice }: Printed): void {
  const [first, second] = dice.map((line) => ({ name: line.split(':')[0].toLowerCase(), total: totalOf(line) }));
  if (facts.includes('by Death Art')) return;
  const lead = (first.total - second.total) * (facts.includes('as the lower wins') ? -1 : 1);
  const { name } = lead > 0 ? first : second;
  expect(facts.toLowerCase()).toMatch(lead ? new RegExp(`\\. ${name} (takes? the round|\\d,)`) : /ties with|is tied/);
}

const COMPARISONS: Record<string, (a: number, b: number) => boolean> = {
  '≤': (a, b) => a <= b,
  '≥': (a, b) => a >= b,
  '<': (a, b) => a < b,
  '>': (a, b) => a > b,
};

/** Each test's two figures give its Yes or No, each roll adds up, and the damage worked out is the damage told. */
function checkBattle({ facts, dice }: Printed): void {
  for (const line of dice) {
    const bare = line.replace(/ \([^)]*\)/g, '').replace(/−(?=\d)/g, '-');
    const [, left, sign, right, answer] = /(-?\d+)\]? ([≤≥<>]) .*?(-?\d+)\. (Yes|No)/.exec(bare) ?? [];
    if (sign) expect(COMPARISONS[sign](Number(left), Number(right)), line).toBe(answer === 'Yes');
    else expect(line).not.toMatch(/[≤≥<>]/);
    if (/: \d+d\d+ \[[^×/(]* = \S+$/.test(line)) totalOf(line);
    const done = /damage done: .* = (\d+)$/.exec(line)?.[1];
    if (Number(done) && !/weak|resist/i.test(facts)) expect(facts, line).toMatch(new RegExp(`\\b${done}(?! turns)\\b`));
  }
  const tests = dice.filter((line) => /to hit: /.test(line));
  if (tests.length === 1 && / for \d+\.|\bmiss|damage/.test(facts) && !/critical|Luck/.test(facts))
    expect(/\bmiss/.test(facts), `${facts} ${tests}`).toBe(tests[0].endsWith('No.') && !/Strength/.test(tests[0]));
}

export const FIGURE_CHECKS: Record<string, (printed: Printed) => void> = {
  brawl: checkBrawl,
  battle: checkBattle,
  d20: checkBattle,
  gamebook: checkBattle,
  stances: checkDuel,
  'closed-fists': checkFists,
};
