import { oncePerFight } from '../../kernel/memo';
import { factsOf, messageOf, Mistake } from '../../kernel/mistake';
import { joinTables, tryValue, type Options } from '../../kernel/options';
import type { Ruleset } from '../../kernel/ruleset';
import type { App } from '../../play/app';
import { rulesetsOf, type ListedRuleset } from '../../play/catalog';
import { allDefinitions, definedIn, definitionsOf, optionsOf } from '../../play/definitions';
import { describeFight } from '../../play/describe-fight';
import { addedTo, ownTable } from '../../play/tables';
import { withPlaceholders } from '../story/assume';
import type { MacroCall } from '../story/find-calls';
import { scratchCopy, type RunningStory } from '../story/running-story';

const TEST_FIGHTER = 'someone';
const TEST_FOE = 'someone-else';

/** One table for all the trials, since a story may have thousands of fighters, and as many definitions to try. */
const withTestFighters = oncePerFight((fighters: Record<string, Options>) => ({
  ...fighters,
  [TEST_FIGHTER]: {},
  [TEST_FOE]: {},
}));

/** No fighter may list an item, so each is tried as a maneuver that is like it. An id may leave no room for a prefix. */
const copiesOf = oncePerFight(
  (items: Record<string, Options>) => new Map(Object.keys(items).map((id, place) => [id, `${TEST_FIGHTER}-${place}`])),
);

const withCopies = oncePerFight((items: Record<string, Options>) =>
  oncePerFight((maneuvers: Record<string, Options>) => ({
    ...maneuvers,
    ...Object.fromEntries([...copiesOf(items)].map(([like, copy]) => [copy, { like }])),
  })),
);

/** So high that all that a class learns has been learned. */
const TOP_LEVEL = 999;

/** By kind, the options of a fighter who brings a definition into a fight. */
const BROUGHT_BY: Record<string, ((id: string) => Options) | undefined> = {
  maneuver: (id) => ({ attacks: [id] }),
  item: (id) => ({ attacks: [id] }),
  status: (id) => ({ has: id }),
  gear: (id) => ({ has: id }),
  class: (id) => ({ class: id, level: TOP_LEVEL }),
};

/** The rulesets that have a use for all of a definition's options. What a module adds to a macro is for battles. */
function rulesetsAccepting(app: App, kind: string, id: string): ListedRuleset[] {
  const given = Object.entries(optionsOf(app, kind, id) ?? {});
  const own = given.filter(([keyword]) => !app.kinds[kind].options?.[keyword]);
  return rulesetsOf(app.catalog).filter((ruleset) => {
    const ofRules = ownTable(ruleset, kind, definedIn(app));
    const table = { ...(ruleset.engine && joinTables(addedTo(app, kind))), ...ofRules };
    return ofRules && own.every(([keyword, value]) => table[keyword] && tryValue(table[keyword], value) !== undefined);
  });
}

/** Rules under which to try a definition. Only battles wait for a fight to check a maneuver or a status. */
function rulesToTry(app: App, kind: string, id: string): Ruleset[] {
  if (kind === 'fighter') return rulesetsAccepting(app, kind, id);
  if (kind === 'encounter') return rulesetsOf(app.catalog).filter(({ engine }) => engine);
  if (kind === 'item' && !allDefinitions(app).ofItems[id]) return [];
  if (!BROUGHT_BY[kind]) return kind === 'ruleset' ? [app.catalog[id]].filter(Boolean) : [];
  const accepting = rulesetsAccepting(app, kind, id);
  return accepting.every(({ engine }) => engine) ? accepting : [];
}

/** The stand-in that brought a definition into the fight is nothing that the author wrote. */
function blamedOn(error: unknown, kind: string, id: string, standIn: string): unknown {
  const facts = factsOf(error);
  if (!/^(item|class)$/.test(kind) || facts?.definition?.id !== standIn) return error;
  const message = messageOf(error).replace(`${facts.definition.kind} "${standIn}"`, `${kind} "${id}"`);
  return new Mistake(message, { ...facts, definition: { kind, id } });
}

/**
 * Sets up a fight that draws on one definition, as a mistake in it would otherwise show only in a fight that does,
 * and only if it were the first. It throws if no rules can use it, with the reason of those that are `inUse`.
 */
export function tryDefinition(story: RunningStory, { kind, id }: MacroCall, inUse: readonly string[]): void {
  if (!kind || !id) return;
  const { app } = withPlaceholders(scratchCopy(story));
  app.defined.fighter = withTestFighters(app.defined.fighter ?? {});
  const copy = kind === 'item' ? copiesOf(definitionsOf(app, kind)).get(id) : undefined;
  if (copy) app.defined.maneuver = withCopies(definitionsOf(app, kind))(definitionsOf(app, 'maneuver'));
  const ids = kind === 'encounter' ? [TEST_FIGHTER] : [kind === 'fighter' ? id : TEST_FIGHTER, TEST_FOE];
  const options: Options = kind === 'encounter' ? { meets: id } : {};
  const changes = {
    [TEST_FIGHTER]: BROUGHT_BY[kind]?.(copy ?? id) ?? {},
    ...(optionsOf(app, kind, id)?.learns && { [id]: { level: TOP_LEVEL } }),
  };
  const refusals: unknown[] = [];
  const isUsed = (ruleset: Ruleset): number => Number(inUse.includes(ruleset.id));
  for (const ruleset of rulesToTry(app, kind, id).sort((a, b) => isUsed(b) - isUsed(a))) {
    try {
      ruleset.configure(describeFight(app, ids, { ...options, rules: ruleset.id }, changes));
      return;
    } catch (error) {
      refusals.push(error);
    }
  }
  if (refusals.length) throw blamedOn(refusals[0], kind, id, copy ?? TEST_FIGHTER);
}
