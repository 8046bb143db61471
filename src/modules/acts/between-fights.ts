/** A fighter who is in no fight. */
import { seededDice, seedStream } from '../../kernel/dice';
import type { FightEvent, FightState } from '../../kernel/fight';
import type { Person } from '../../kernel/fighter';
import { own } from '../../kernel/json';
import { Mistake } from '../../kernel/mistake';
import type { Options } from '../../kernel/options';
import type { Ruleset } from '../../kernel/ruleset';
import type { Means, Position, StoryActs } from '../../kernel/story-acts';
import type { App } from '../../play/app';
import { rulesetNamed } from '../../play/catalog';
import { define } from '../../play/define';
import { definedIn, definitionsOf, fighterOptions } from '../../play/definitions';
import { describeFighter } from '../../play/describe-fight';
import { fallbackRules, usualRules, VERSUS } from '../../play/lineup';
import { writeToStory } from '../../play/story-values';
import { ownTable } from '../../play/tables';
import { meansOf } from './running-fight';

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
  const written = rulesAsWritten(app).filter(({ rules }) => own(app.catalog, rules));
  const theirs = written.find(isTheirs);
  if (theirs) return app.catalog[theirs.rules];
  const keywords = Object.keys(fighterOptions(app, id));
  const fit = (ruleset: Ruleset): number => {
    const table = ownTable(ruleset, 'fighter', definedIn(app)) ?? {};
    return (
      keywords.filter((keyword) => own(table, keyword)).length +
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
  return rules ? rulesetNamed(app.catalog, String(rules)) : rulesOf(app, id);
}

export interface Alone {
  acts: StoryActs<unknown, FightState, FightEvent>;
  position: Position<unknown, FightState>;
  means: Means<FightEvent>;
  person: Person;
  /** Makes what has been done to them last. */
  keep(): void;
}

/** Rules that keep only wounds between fights borrow a battle's way of doing so. */
export function alone(app: App, id: string, ruleset: Ruleset, seed: string): Alone {
  const lender = ruleset.storyActs ? ruleset : rulesetNamed(app.catalog, usualRules(app, [VERSUS]));
  const acts = lender.storyActs;
  if (!acts) throw new Mistake(`Rules "${ruleset.id}" keep nothing between fights.`);
  const events: FightEvent[] = [];
  const means = meansOf(app, seededDice(seedStream(seed, 'story')), (event) => events.push(event));
  const fighters = [describeFighter(app, id, {}, lender)];
  const setup = {
    fighters,
    options: { rules: lender.id },
    maneuvers: definitionsOf(app, 'maneuver'),
    definitions: means.definitions,
  };
  const position = acts.alone(setup, means);
  return {
    acts,
    position,
    means,
    person: lender.cast?.(position.config, position.state, app.say)[0] ?? fighters[0],
    keep() {
      writeToStory(app, events);
      const carried = acts.carried(position);
      if (Object.keys(carried).length) define(app, 'fighter', id, carried);
    },
  };
}
