import { tryValue, type Options } from '../../kernel/options';
import type { Ruleset } from '../../kernel/ruleset';
import type { App } from '../../play/app';
import { rulesetsOf, type ListedRuleset } from '../../play/catalog';
import { definedIn, optionsOf } from '../../play/definitions';
import { describeFight } from '../../play/describe-fight';
import { BASE_KINDS } from '../../play/kinds';
import { ownTable } from '../../play/tables';
import { withPlaceholders } from '../story/assume';
import type { MacroCall } from '../story/find-calls';
import { scratchCopy, type RunningStory } from '../story/running-story';

const TEST_FIGHTER = 'someone';

/** The option by which a fighter brings each kind of definition into a fight. */
const BROUGHT_BY: Record<string, string | undefined> = { maneuver: 'attacks', status: 'has', gear: 'has' };

/** The rulesets that have a use for all of a definition's options. */
function rulesetsAccepting(app: App, kind: string, id: string): ListedRuleset[] {
  const given = Object.entries(optionsOf(app, kind, id) ?? {});
  const own = given.filter(([keyword]) => kind !== 'fighter' || !(keyword in BASE_KINDS.fighter.options));
  return rulesetsOf(app.catalog).filter((ruleset) => {
    const table = ownTable(ruleset, kind, definedIn(app));
    return table && own.every(([keyword, value]) => table[keyword] && tryValue(table[keyword], value) !== undefined);
  });
}

/** Rules under which to try a definition. Only battles wait for a fight to check a maneuver or a status. */
function rulesToTry(app: App, kind: string, id: string): Ruleset[] {
  if (kind === 'fighter') return rulesetsAccepting(app, kind, id);
  if (!BROUGHT_BY[kind]) return kind === 'ruleset' ? [app.catalog[id]].filter(Boolean) : [];
  const accepting = rulesetsAccepting(app, kind, id);
  return accepting.every(({ engine }) => engine) ? accepting : [];
}

/**
 * Sets up a fight that draws on one definition, as a mistake in it would otherwise show only in a fight that does,
 * and only if it were the first. It throws if no rules can use it, with the reason of those that are `inUse`.
 */
export function tryDefinition(story: RunningStory, { kind, id }: MacroCall, inUse: readonly string[]): void {
  if (!kind || !id) return;
  const { app } = withPlaceholders(scratchCopy(story));
  const option = BROUGHT_BY[kind];
  const tester: Options = option ? { [option]: option === 'attacks' ? [id] : id } : {};
  app.defined.fighter = { ...app.defined.fighter, [TEST_FIGHTER]: tester, [`${TEST_FIGHTER}-else`]: {} };
  const ids = [kind === 'fighter' ? id : TEST_FIGHTER, `${TEST_FIGHTER}-else`];
  const refusals: unknown[] = [];
  const isUsed = (ruleset: Ruleset): number => Number(inUse.includes(ruleset.id));
  for (const ruleset of rulesToTry(app, kind, id).sort((a, b) => isUsed(b) - isUsed(a))) {
    try {
      ruleset.configure(describeFight(app, ids, { rules: ruleset.id }));
      return;
    } catch (error) {
      refusals.push(error);
    }
  }
  if (refusals.length) throw refusals[0];
}
