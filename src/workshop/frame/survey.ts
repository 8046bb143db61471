import type { CheckedCalls, StoryFight } from '../../tools/check-calls';
import { lineOf } from '../../tools/finding';
import { lineupOf } from '../../tools/survey';
import type { App } from '../../play/app';
import { idsOf, tablesOf } from '../../play/definitions';
import { vocabularyFor } from '../../play/flavor/story-flavor';
import { ALL_KINDS } from '../../play/kinds';
import type { Lexicon, ListedFight, Survey } from './protocol';

/** For each kind of id, the kinds of flavor tag whose words are such ids. Only the tags list what is in stock. */
const TAGGED_AS: Record<string, string[]> = {
  maneuver: ['attack', 'defense', 'item'],
  status: ['status'],
  type: ['type'],
};

function lexiconOf(app: App): Lexicon {
  const words = Object.keys(app.catalog).flatMap((rules) => [...vocabularyFor(app, rules)]);
  const ids = Object.fromEntries(ALL_KINDS.map((kind) => [kind, idsOf(app, kind)]));
  for (const [kind, tagKinds] of Object.entries(TAGGED_AS)) {
    const tagged = words.filter(([, kinds]) => kinds.some((each) => tagKinds.includes(each)));
    ids[kind] = [...new Set([...(ids[kind] ?? []), ...tagged.map(([word]) => word)])];
  }
  ids.tactics = [...new Set(Object.values(app.catalog).flatMap(({ tactics = {} }) => Object.keys(tactics)))];
  return { macros: tablesOf(app), ids, tags: Object.fromEntries(words.map(([tag, [kind]]) => [tag, kind])) };
}

function listed(fight: StoryFight): ListedFight {
  const { written } = fight;
  const { passage, offset = 0, typed, raw } = written;
  return {
    passage: passage.name,
    title: lineupOf(fight),
    firstLine: lineOf(written),
    lastLine: lineOf({ passage, offset: offset + `<<${typed}${raw}`.length }),
  };
}

export function surveyOf({ declared, fights }: CheckedCalls): Survey {
  return {
    lexicon: lexiconOf(declared.app),
    fights: fights.map(listed),
    flavor: declared.flavor.map(({ name }) => name),
  };
}
