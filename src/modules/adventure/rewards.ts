/** Hands over what a fight or `<<loot>>` has come to. */
import { isVariable } from '../../formula/story-expression';
import type { App } from '../../play/app';
import { writeToStory } from '../../play/story-values';
import { countOf, roomFor, slotIn, variableFor } from './bag';
import type { Ledger } from './camp';
import { gainExperience } from './experience';
import { findGood } from './goods';
import { gainText, moneyName, variableName } from './naming';
import type { Counts, Gain } from './saved';

/** `totals` are by the name of a drop, and any experience goes to each of `earners`. */
export function giveRewards(
  app: App,
  totals: Counts,
  earners: string[],
  ledger: Ledger,
  rules: string,
): ReturnType<typeof gainExperience> {
  const gains: Gain[] = [];
  let xp = 0;

  function add(variable: string, name: string, amount: number): void {
    if (!amount) return;
    ledger.written = writeToStory(app, [{ type: 'drop', adds: { variable, amount } }], ledger.written);
    gains.push({ kind: 'found', text: gainText(app, name, amount) });
  }

  for (const [name, amount] of Object.entries(totals)) {
    const good = findGood(app, name);
    if (good) {
      const taken = Math.max(-countOf(app, name), Math.min(amount, roomFor(app, good)));
      add(slotIn(variableFor(app, 'bag'), name), good.name, taken);
      if (taken < amount)
        gains.push({ kind: 'left', text: app.say('adventure.left', { name: good.name, count: amount - taken }) });
    } else if (isVariable(name)) add(name, variableName(app, name), amount);
    else if (name === 'money') add(variableFor(app, 'money'), moneyName(app), amount);
    else xp = amount;
  }
  const earned = xp && earners.length ? gainExperience(app, earners, xp, ledger, rules) : undefined;
  return { gains: [...gains, ...(earned?.gains ?? [])], reached: earned?.reached ?? new Map() };
}
