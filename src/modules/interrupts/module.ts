import type { StoryValue } from '../../kernel/fight';
import type { FightSetup, Person } from '../../kernel/fighter';
import { getOwn, withoutUndefined } from '../../kernel/json';
import { LIMITS } from '../../kernel/limits';
import type { Match } from '../../kernel/match';
import { factsOf, messageOf, Mistake } from '../../kernel/mistake';
import { text, type Options, type OptionTable } from '../../kernel/options';
import type { Ruleset } from '../../kernel/ruleset';
import { unknownName } from '../../kernel/unknown-name';
import { register, type App } from '../../play/app';
import { allDefinitions, idsOf, optionsOf } from '../../play/definitions';
import type { Packing } from '../../play/module';
import type { SavedInterrupt } from '../../play/saving/format';
import { compileStoryCondition, evaluateCondition, namesIn } from '../../play/story-formula';
import { readStory } from '../../play/story-values';

declare module '../../play/saving/format' {
  interface SavedDefinitions {
    interrupts?: DefinitionsById;
  }
}

type Position = Pick<Match, 'config' | 'state'>;

function holds(
  app: App,
  ruleset: Ruleset,
  position: Position,
  people: readonly Person[],
  when: string,
  written: Record<string, number>,
): boolean {
  const read = (expression: string): StoryValue => getOwn(written, expression) ?? readStory(app, expression);
  if (ruleset.storyActs) return ruleset.storyActs.holds(position, when, { read, definitions: allDefinitions(app) });
  return evaluateCondition(app, when, { names: namesIn(app, ruleset, position, people), written });
}

function interruptsOf(app: App, { options }: FightSetup): SavedInterrupt[] {
  const { interrupts: listed } = options;
  return (Array.isArray(listed) ? listed.map(String) : []).map((id) => {
    const given = optionsOf(app, 'interrupt', id);
    if (!given)
      throw unknownName(
        'interrupt',
        id,
        idsOf(app, 'interrupt'),
        `To define one, put <<interrupt "${id}">> in StoryInit.`,
      );
    return withoutUndefined({
      id,
      when: String(given.when),
      show: String(given.show),
      label: given.label?.toString(),
      say: given.say?.toString(),
    });
  });
}

/** Throws for a condition that names what this fight lacks. What the story has yet to set is no mistake. */
function validateFight(app: App, ruleset: Ruleset, setup: FightSetup, position: Position): void {
  for (const { id, when } of interruptsOf(app, setup)) {
    try {
      if (ruleset.storyActs)
        ruleset.storyActs.holds(position, when, { read: () => 1, definitions: allDefinitions(app) });
      else compileStoryCondition(when, { names: namesIn(app, ruleset, position, setup.fighters) });
    } catch (error) {
      throw new Mistake(`The interrupt "${id}": ${messageOf(error)}`, {
        code: 'other',
        ...factsOf(error),
        definition: { kind: 'interrupt', id },
      });
    }
  }
}

const INTERRUPT_OPTIONS: OptionTable = {
  when: { type: 'condition' },
  show: { type: 'passage' },
  label: text(),
  say: text(LIMITS.trait),
};

function accept(app: App, id: string, changes: Options): void {
  const options = { ...optionsOf(app, 'interrupt', id), ...changes };
  const missing = {
    when: 'when "hag.health <= 10"',
    show: 'show [[The hag begs]]. For a line that does not stop the fight, give a status that when, and write [flavor gains] for it',
  };
  for (const [keyword, example] of Object.entries(missing)) {
    if (options[keyword] === undefined) throw new Mistake(`The interrupt "${id}" needs ${keyword}, as in ${example}.`);
  }
}

export default register({
  kinds: {
    interrupt: {
      field: 'interrupts',
      options: INTERRUPT_OPTIONS,
      optionsOf: ({ links, options }) => (links.show?.label ? { label: links.show.label, ...options } : options),
      accept,
    },
  },
  options: { fight: { interrupts: { type: 'ids' } } },
  validateFight,
  fightBegins(app, _ruleset, setup) {
    const interrupts = interruptsOf(app, setup);
    return interrupts.length ? { interrupts } : {};
  },
  interrupt(app, { ruleset }, { interrupts, people, bound = [] }, match, events) {
    if (!interrupts) return undefined;
    const written = Object.fromEntries([
      ...events.flatMap(({ sets }) => (sets ? [[sets.variable, sets.value]] : [])),
      ...bound.map(({ seat, variable }) => [variable, ruleset.tally(match.state).health[seat]]),
    ]);
    const due = interrupts.find(
      ({ id, when }) => !match.interrupted?.includes(id) && holds(app, ruleset, match, people, when, written),
    );
    return due && { passage: due.show, interrupt: due.id };
  },
});

export const packing: Packing = { pastedIn: ['battles', 'duels'] };
