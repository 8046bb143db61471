// The figures for shrewd, in a few minutes: npx tsx test/rulesets/closed-fists/measure.ts
import { random } from '../../../src/rulesets/closed-fists/random';
import { shrewd } from '../../../src/rulesets/closed-fists/shrewd';
import { HABITS, simulate } from './habits';

/** Each heat plays so many matches a habit, on fresh seeds, and keeps the strongest habits for the next. */
const HEATS = [
  { matches: 400, keep: 110 },
  { matches: 2500, keep: 20 },
  { matches: 20_000, keep: 10 },
];

console.log(`Against random, in 20000 matches: ${simulate([shrewd, random], 20_000, 'r').wins}`);
let field = HABITS.map((habit) => ({ ...habit, wins: 0 }));
for (const { matches, keep } of HEATS) {
  for (const habit of field) habit.wins = simulate([habit.player, shrewd], matches, habit.name + matches).wins;
  field = field.sort((a, b) => b.wins - a.wins).slice(0, keep);
}
console.log(`The strongest of ${HABITS.length} habits, and their share of wins against shrewd:`);
for (const { wins, name } of field) console.log(wins.toFixed(4), name);
