/** The story's variables, as the rules read and write them. */
import type { FightEvent, StoryValue } from '../kernel/fight';
import { LIMITS } from '../kernel/limits';
import type { MatchOptions } from '../kernel/match';
import { messageOf, Mistake, quote } from '../kernel/mistake';
import type { App } from './app';
import type { KeptVariable } from './module';
import type { StoryWrites } from './saving/format';

/** Answers are saved, and JSON has no Infinity, so an endless supply is always this many. */
const ENDLESS = LIMITS.stat;

const keptVariable = (app: App, name: string): KeptVariable | undefined =>
  app.modules.map((module) => module.keptVariable?.(app, name)).find(Boolean);

function valueOf(app: App, question: string): unknown {
  try {
    return keptVariable(app, question)?.value ?? app.host.evaluate(question);
  } catch (error) {
    throw new Mistake(`A maneuver depends on ${quote(question)}, which cannot be worked out: ${messageOf(error)}.`);
  }
}

/** The value as a number. A variable that is not set yet counts as 0. */
export function readNumber(app: App, question: string): number {
  const value = valueOf(app, question);
  const number = Number(value) || Number(Boolean(value));
  return Number.isFinite(number) ? number : Math.sign(number) * ENDLESS;
}

/** A value of the story's as plain JSON. One that cannot be worked out is a mistake only if the rules come to need it. */
export function readStory(app: App, expression: string): StoryValue {
  let value: unknown;
  try {
    value = keptVariable(app, expression)?.value ?? app.host.evaluate(`(${expression})`) ?? null;
  } catch (error) {
    return { error: messageOf(error) };
  }
  if (typeof value === 'number')
    return Number.isNaN(value) ? { other: 'NaN' } : Number.isFinite(value) ? value : Math.sign(value) * ENDLESS;
  if (value === null || typeof value === 'string' || typeof value === 'boolean') return value;
  const items =
    Array.isArray(value) || Object.prototype.toString.call(value) === '[object Set]'
      ? Array.from(Object(value))
      : undefined;
  return items?.every((item): item is string => typeof item === 'string')
    ? items
    : { other: quote(value).slice(0, 20) };
}

export function setStoryVariable(app: App, variable: string, value: unknown): void {
  if (!app.host.setVariable(variable, value))
    throw new Mistake(`${variable} cannot be written to. Make the object that holds it first.`);
}

function write(app: App, variable: string, value: unknown): void {
  const kept = keptVariable(app, variable);
  if (kept) kept.set(value);
  else setStoryVariable(app, variable, value);
}

function add(app: App, variable: string, amount: number): void {
  const held = Number(valueOf(app, variable) ?? 0);
  if (Number.isNaN(held)) throw new Mistake(`${variable} must hold a number, for ${amount} to be added to it.`);
  write(app, variable, held + amount);
}

/** Does to the story's variables what these events say, and returns `written` with that added. */
export function writeToStory(
  app: App,
  events: readonly FightEvent[],
  written: StoryWrites = { sets: {}, adds: {} },
): StoryWrites {
  const [sets, adds] = [{ ...written.sets }, { ...written.adds }];
  for (const event of events) {
    if (event.sets) {
      sets[event.sets.variable] ??= readStory(app, event.sets.variable);
      write(app, event.sets.variable, event.sets.value);
    }
    if (event.adds) add(app, event.adds.variable, event.adds.amount);
    if (event.spends) spend(app, event.spends);
    const { variable, amount } = event.adds ?? { variable: event.spends, amount: -1 };
    if (variable) adds[variable] = (adds[variable] ?? 0) + amount;
    app.isSidebarStale ||= Boolean(event.sets ?? variable);
  }
  return { sets, adds };
}

/** For a rematch. What the story itself has added meanwhile stays. */
export function undoWrites(app: App, { sets, adds }: StoryWrites = { sets: {}, adds: {} }): void {
  for (const [variable, value] of Object.entries(sets)) write(app, variable, value);
  for (const [variable, amount] of Object.entries(adds)) add(app, variable, -amount);
  app.isSidebarStale ||= Object.keys({ ...sets, ...adds }).length > 0;
}

/** For a fight that is started anew. A pool that the story has since raised further, as a rest does, stays there. */
export function refund(app: App, { sets, adds }: StoryWrites = { sets: {}, adds: {} }): void {
  const lowered = Object.entries(sets).filter(([variable, value]) => Number(readStory(app, variable)) < Number(value));
  undoWrites(app, { sets: Object.fromEntries(lowered), adds });
}

/** Brings the rest of the page up to date with a fighter who has changed. */
export function showChanges(app: App): void {
  const { isSidebarStale = false } = app;
  app.isSidebarStale = false;
  app.host.redrawSidebarAndCards(isSidebarStale);
}

function spend(app: App, spends: string): void {
  const held = valueOf(app, spends);
  // Counting down a list of things would put a number in its place.
  if (typeof held === 'object' || Number.isNaN(Number(held))) {
    throw new Mistake(`The supply ${spends} must hold a number, not ${quote(held)}. For an inventory, use when.`);
  }
  write(app, spends, held === true ? false : Number(held) - 1);
}

/** How a match begins in this story. */
export const matchOptionsOf = (app: App, humans: number, seed: string): MatchOptions => ({
  humans,
  seed,
  ask: (question) => readNumber(app, question),
  read: (expression) => readStory(app, expression),
});
