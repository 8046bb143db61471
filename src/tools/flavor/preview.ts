import { asTag, type Circumstances } from '../../flavor/circumstances';
import { PREFIXED, readTags, type Selector } from '../../flavor/tags';
import { variantsOf } from '../../flavor/variants';
import type { Moment } from '../../kernel/beat';
import { idsOf } from '../../play/definitions';
import { describeFighter } from '../../play/describe-fight';
import { vocabularyFor } from '../../play/flavor/story-flavor';
import { fallbackRules } from '../../play/lineup';
import type { Passage } from '../../twee/story';
import { attempt } from '../attempt';
import type { CheckedCalls } from '../check/check-calls';
import { lineOf } from '../finding';
import { withoutSideEffects } from './check-variants';
import { distinctFights, sampleFight } from './sample-fight';

interface PreviewedLine {
  /** Where the variant starts. */
  line: number;
  /** Both are empty for a variant that comes out empty. `html` is the story's own markup. */
  text: string;
  html: string;
}

export interface Cast {
  actor: string;
  target: string;
}

/** In all, over the story's fights: few enough that a preview comes at once. */
const MOST_PLAYS = 40;

/** The ids of all who could be the actor or the target. */
export const fightersIn = ({ declared }: CheckedCalls): string[] => idsOf(declared.app, 'fighter');

/** The actor and target that a passage's tags ask for, or else those of the first fight. */
export function likelyCast(calls: CheckedCalls, { tags }: Passage): Cast {
  const cast = calls.fights[0]?.setup.fighters ?? [];
  const ids = [...cast.map(({ id }) => id), ...fightersIn(calls)];
  const named = (prefix: string): string | undefined => ids.find((id) => tags.map(asTag).includes(prefix + id));
  const actor = named('by-') ?? ids.find((id) => id !== named('on-')) ?? ids[0];
  const allies = cast.filter(({ side }) => side !== undefined && side === cast.find(({ id }) => id === actor)?.side);
  const foe = ids.find((id) => id !== actor && !allies.some((ally) => ally.id === id));
  return { actor, target: named('on-') ?? foe ?? actor };
}

/** How many of the kinds of tag that a moment carries it fails. */
function countUnmetTags({ name, tags = {} }: Moment, { conditions }: Selector): number {
  const held = [name, ...Object.values(tags).flat()].map(asTag);
  if (!conditions.moment?.includes(held[0])) return Infinity;
  return Object.values(conditions).filter((any) => !PREFIXED.test(any[0]) && !any.some((tag) => held.includes(tag)))
    .length;
}

/** A moment from real play that suits the passage, so that `?attack` and `?damage` have true values. */
function momentFor(calls: CheckedCalls, { tags }: Passage): { moment: Moment; rules: string } {
  const { declared } = calls;
  const selectorFor = (rules: string): Selector => readTags(tags, vocabularyFor(declared.app, rules));
  const candidates = distinctFights(calls)
    .map((fight) => ({ fight, rules: String(fight.setup.options.rules) }))
    .map((each) => ({ ...each, selector: selectorFor(each.rules) }))
    .filter(({ rules, selector }) => selector.conditions.rules?.includes(`rules-${rules}`) ?? true);
  const name = selectorFor(fallbackRules(declared.app)).conditions.moment?.[0] ?? 'hit';
  let best = { moment: { name }, rules: fallbackRules(declared.app), fails: Infinity };
  for (let seed = 0; seed < MOST_PLAYS && candidates.length && best.fails; seed++) {
    const { fight, rules, selector } = candidates[seed % candidates.length];
    for (const moment of attempt(() => sampleFight(fight, seed).moments) ?? []) {
      const fails = countUnmetTags(moment, selector);
      if (fails < best.fails) best = { moment, rules, fails };
    }
  }
  return best;
}

/** Each variant of a passage as it would read for this actor and target. The story is left as it was. */
export function previewPassage(calls: CheckedCalls, passage: Passage, { actor, target }: Cast): PreviewedLine[] {
  const { app, tools } = calls.declared;
  const { moment, rules } = momentFor(calls, passage);
  const { conditions } = readTags(passage.tags, vocabularyFor(app, rules));
  const [scene, setting] = [conditions.in, conditions.setting].map((any) => PREFIXED.exec(any?.[0])?.[2]);
  const people = [actor, target].map((id) => describeFighter(app, id));
  const circumstances: Circumstances = { rules, people, scene, setting, muted: [], turn: 1 };
  return variantsOf(passage).map(({ text, offset }) => {
    const markup = withoutSideEffects(app.host.processText(passage, text));
    const shown = tools.tryLine(markup, { ...moment, actor: 0, target: 1 }, circumstances);
    for (const extra of shown.querySelectorAll('.error-toggle,.error-source')) extra.remove();
    return { line: lineOf({ passage, offset }), text: String(shown.textContent).trim(), html: shown.innerHTML.trim() };
  });
}
