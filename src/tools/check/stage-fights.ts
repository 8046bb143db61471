import type { FightSetup } from '../../kernel/fighter';
import { factsOf, messageOf } from '../../kernel/mistake';
import type { Options } from '../../kernel/options';
import type { App } from '../../play/app';
import type { Call, FightCall } from '../../play/call';
import { idsOf } from '../../play/definitions';
import type { checkFight } from '../../play/fight/open-fight';
import { entrantsOf } from '../../play/lineup';
import { readNumber } from '../../play/story-values';
import { attempt, thrownMessage } from '../attempt';
import { likelyMeant } from '../finding';
import { listed } from '../format';
import { runWithAssume, withPlaceholders } from '../story/assume';
import type { FixedArguments } from '../story/fixed-arguments';
import { plainFights, type PlainFight } from '../story/plain-fights';
import type { RunningStory } from '../story/running-story';

/** The story may yet unlock or stock whatever it has not, so each answer is at least 1. */
function placeholderAnswer(app: App, question: string): number {
  try {
    return Math.max(1, readNumber(app, question));
  } catch {
    return 1;
  }
}

/** A fight that a call would start. */
export interface StagedFight {
  call: PlainFight;
  setup: FightSetup;
  /** What was taken for its arguments that are known only in play, a sentence each. */
  caveats: string[];
  /** Why this only stands in for the fight, and so serves to check flavor but gives no odds. */
  whyNoOdds?: string;
}

/** A `<<fight>>` or a `<<tournament>>`. */
export interface FightMacro {
  macro: string;
  /** Checks it without starting it. */
  start: typeof checkFight;
  /** As read from the `fixed` arguments. */
  call: Call;
  fixed: FixedArguments;
  /** Its fighters or its rules are known only in play. */
  isOpen: boolean;
}

interface Staging {
  fights: StagedFight[];
  warnings: string[];
}

export function fightsOf(
  macro: string,
  call: FightCall,
  doubts: Pick<StagedFight, 'caveats' | 'whyNoOdds'>,
): StagedFight[] {
  const { setup } = call;
  if (macro === 'fight') return [{ call, setup, ...doubts }];
  const [first, ...others] = setup.fighters;
  const withoutFirst = (options: Options): Options =>
    Object.fromEntries(Object.entries(options).filter(([keyword]) => keyword !== 'first'));
  return others.map((other) => ({
    call: { ...call, ids: [first.id, other.id], options: withoutFirst(call.options) },
    setup: { ...setup, options: withoutFirst(setup.options), fighters: [first, other] },
    ...doubts,
  }));
}

/** A story may start with an empty list, or a word such as "none", where the fighters are to be. A slip is neither. */
function namesRealFighters(app: App, read: Call, withStandIns: Call): boolean {
  const [{ ids }] = attempt(() => plainFights(app, read)) ?? [read];
  const known = idsOf(app, 'fighter');
  const entrants = entrantsOf(ids).map(({ id }) => id);
  return ids.length >= withStandIns.ids.length && entrants.every((id) => known.includes(id) || likelyMeant(id, known));
}

/** With the values that it assumes, or else those of the story's start, or else with stand-ins. */
export function stageFights({ macro, start, call, fixed, isOpen }: FightMacro, story: RunningStory): Staging {
  const { app, tools } = story;
  const checkIn = (within: RunningStory, read: Call): FightCall[] =>
    plainFights(within.app, read).map((each) =>
      start(within.app, each, (question) => placeholderAnswer(app, question)),
    );
  // A Health may be a variable that the story has yet to set.
  const check = (read: Call): FightCall[] =>
    attempt(() => checkIn(story, read)) ?? checkIn(withPlaceholders(story), read);
  const staging = (checked: FightCall[], caveats: string[]): Staging => ({
    fights: checked.flatMap((each) => fightsOf(macro, each, { caveats })),
    warnings: [...new Set(checked.flatMap(({ warnings }) => warnings))],
  });
  const assume = call.options.assume?.toString();
  return runWithAssume(story, assume, () => {
    if (!fixed.varying.length) return staging(check(call), []);
    const fallback = isOpen ? attempt(() => check(call)) : check(call);
    const named = listed(fixed.varying);
    const moment = assume ? "by the fight's assume" : 'as the story starts';
    const read = attempt(() => tools.readCall(app, macro, fixed.withVarying));
    let fault: string | undefined;
    if (read && (assume || namesRealFighters(app, read, call))) {
      try {
        return staging(check(read), [`Read ${moment}: ${named}.`]);
      } catch (error) {
        const holdsForAnyone = factsOf(error)?.definition ?? messageOf(error) === thrownMessage(() => check(call));
        if (holdsForAnyone && !fixed.unknown.includes('rules')) throw error;
        const fix = assume ? '' : ' If the story changes that before the fight, say how with assume.';
        fault = `${messageOf(error)} This is with ${named} read ${moment}.${fix}`;
      }
    }
    const unset = `It depends on ${named}, known only in play. Give it an assume, as in assume "$foe to 'rat'".`;
    const doubts = isOpen
      ? { caveats: [], whyNoOdds: fault ?? unset }
      : { caveats: [`Left out, as it is known only in play: ${named}.`] };
    return { fights: fallback?.flatMap((each) => fightsOf(macro, each, doubts)) ?? [], warnings: fault ? [fault] : [] };
  });
}
