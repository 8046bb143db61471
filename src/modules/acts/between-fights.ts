/** A fighter who is in no fight. */
import { fighterBetweenFights, sceneBetweenFights } from '../../character/between-fights';
import { changePool } from '../../character/change';
import { DEFAULT_HEALTH, HEALTH, type CharacterConfig } from '../../character/character';
import { compileFor } from '../../character/compile-for';
import { BY_THE_STORY } from '../../character/events';
import { scopeIn } from '../../character/scope';
import { seededDice, seedStream } from '../../kernel/dice';
import type { FightEvent } from '../../kernel/fight';
import type { Fighter } from '../../kernel/fighter';
import { getOwn } from '../../kernel/json';
import type { Options } from '../../kernel/options';
import type { Ruleset } from '../../kernel/ruleset';
import type { ActContext, FighterBetweenFights } from '../../kernel/story-acts';
import type { App } from '../../play/app';
import { rulesetNamed } from '../../play/catalog';
import { define } from '../../play/define';
import { definedIn, fighterOptions } from '../../play/definitions';
import { describeFighter } from '../../play/describe-fight';
import { fallbackRules } from '../../play/lineup';
import { writeToStory } from '../../play/story-values';
import { ownTable } from '../../play/tables';
import { actContext } from './running-fight';

const FIGHT = /<<(?:haymaker-)?(?:fight|tournament)\s((?:[^>]|>(?!>))*)>>/g;

/** By the ids that each mentions, the rules of the story's fights, as far as their text tells. */
function rulesAsWritten(app: App): { raw: string; rules: string }[] {
  return (app.writtenFights ??= app.host.passages().flatMap(({ text }) =>
    Array.from(text.toLowerCase().matchAll(FIGHT), ([, raw]) => ({
      raw,
      rules:
        /\brules\s+["'“‘]?([\w-]+)/.exec(raw)?.[1] ??
        (/\svs\s/.test(raw) ? app.defaultRules.sided : app.defaultRules.plain) ??
        '',
    })),
  ));
}

/** The rules of the first fight that the story writes them into; or else those that have most use for their options. */
function rulesOf(app: App, id: string): Ruleset {
  const isTheirs = ({ raw }: { raw: string }): boolean => raw.split(/["'“”‘’\s]+/).includes(id);
  const written = rulesAsWritten(app).filter(({ rules }) => getOwn(app.catalog, rules));
  const theirs = written.find(isTheirs);
  if (theirs) return app.catalog[theirs.rules];
  const keywords = Object.keys(fighterOptions(app, id));
  const fit = (ruleset: Ruleset): number => {
    const table = ownTable(ruleset, 'fighter', definedIn(app)) ?? {};
    return (
      keywords.filter((keyword) => getOwn(table, keyword)).length +
      (written.some(({ rules }) => rules === ruleset.id) ? 0.5 : 0)
    );
  };
  return Object.values(app.catalog)
    .filter(({ storyActs }) => storyActs)
    .reduce(
      (best, ruleset) => (fit(ruleset) > fit(best) ? ruleset : best),
      rulesetNamed(app.catalog, app.defaultRules.sided ?? fallbackRules(app)),
    );
}

export function rulesFor(app: App, id: string, { rules }: Options): Ruleset {
  fighterOptions(app, id);
  const named = rules ?? app.modules.map((module) => module.rulesOf?.(app, id)).find(Boolean);
  return named ? rulesetNamed(app.catalog, String(named)) : rulesOf(app, id);
}

/** The effects that any rules with Health can take, each with the way that it moves Health. */
export const HEALTH_EFFECTS = { damage: -1, heal: 1 };

/** The options of a fighter that a character with only Health has a use for. */
const HEALTH_ONLY = ['name', 'pronouns', 'health', 'max-health', 'wounds', 'highest'];

/** For rules with no `storyActs`: a character with Health and no other stat, who takes `damage` and `heal`. */
function withHealthOnly(
  ruleset: Ruleset,
  fighter: Fighter,
  options: Options,
  context: ActContext,
): FighterBetweenFights {
  const given = Object.entries({ ...fighter.given, pronouns: fighter.pronouns }).filter(([keyword]) =>
    HEALTH_ONLY.includes(keyword),
  );
  const usual = Number(ruleset.fighterOptions?.health?.default ?? DEFAULT_HEALTH);
  const config: CharacterConfig = {
    id: ruleset.id,
    stats: [{ id: 'health', default: usual, pool: true, hidden: false }],
    words: {},
    kinds: [{ id: fighter.id, options: Object.fromEntries(given) }],
    statuses: {},
    named: Object.keys(context.definitions.fighter ?? {}),
  };
  const scene = sceneBetweenFights(config, context);
  return fighterBetweenFights(scene, options, context.read, () => {
    for (const [keyword, sign] of Object.entries(HEALTH_EFFECTS)) {
      const formula = compileFor(scene, context.read, (compiler) => compiler.optional(options, keyword, 'blow'));
      if (formula) changePool(scene, 0, HEALTH, sign * Math.max(0, formula.run(scopeIn(scene, 0))), BY_THE_STORY);
    }
  });
}

/** `options` are those of the macro that is about them. `keep` makes what has been done to them last. */
export function outOfFight(
  app: App,
  id: string,
  ruleset: Ruleset,
  options: Options,
  seed: string,
): FighterBetweenFights & { keep(): void } {
  const events: FightEvent[] = [];
  const context = actContext(app, seededDice(seedStream(seed, 'story')), (event) => events.push(event));
  const described = describeFighter(app, id, {}, ruleset);
  const fighter =
    ruleset.storyActs?.betweenFights(ruleset.id, described, options, context) ??
    withHealthOnly(ruleset, described, options, context);
  return {
    ...fighter,
    keep() {
      writeToStory(app, events);
      const carried = fighter.carried();
      if (Object.keys(carried).length) define(app, 'fighter', id, carried);
    },
  };
}
