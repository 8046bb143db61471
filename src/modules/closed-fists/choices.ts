import type { Choice, Die, Screen, ToggleGroup } from '../../kernel/screen';
import type { Say } from '../../kernel/words';
import { readMove } from './moves';
import { FACES, SIDES } from './stages';
import type { SecretSide } from './types';

export function die(face: number | null, spent?: boolean): Die {
  return { face, sides: SIDES, spent };
}

function choiceFor(option: string, pool: readonly number[], picked: boolean, say: Say): Choice {
  const { hand, verb = 'play', args } = readMove(option);
  const withDie = (key: string, face: number): Choice => ({
    option,
    label: say(key, { face, technique: say(verb) }),
    die: die(face),
  });
  if (hand !== undefined) {
    if (verb === 'cheat') return withDie('cheat.play', args[0] === hand ? args[1] : pool[hand]);
    return withDie(verb === 'play' ? verb : 'announce', pool[hand]);
  }
  if (args.length) return withDie(verb === 'juke' ? 'juke.die' : verb, verb === 'claim' ? args[0] : pool[args[0]]);
  if (verb === 'pass' || verb === 'wait') return { option, label: say(verb) };
  // A bare "juke" takes the technique at the top of the match, and later rerolls the revealed Hand.
  return { option, label: say(verb), hint: say(verb === 'juke' && picked ? 'juke.hand' : `${verb}.hint`) };
}

/** The draft is the place of the die to turn and its new face, or empty for an honest Hand. */
function cheatToggles(pool: readonly number[], [place, face]: number[], say: Say): ToggleGroup[] {
  const dice: ToggleGroup = {
    label: say('cheat.die'),
    toggles: pool.map((from, each) => ({
      label: `${from}`,
      on: each === place,
      draft: each === place ? [] : [`${each}`, `${from === SIDES ? SIDES - 1 : SIDES}`],
    })),
  };
  const faces: ToggleGroup = {
    label: say('cheat.face'),
    toggles: FACES.filter((to) => to !== pool[place]).map((to) => ({
      label: `${to}`,
      on: to === face,
      draft: [`${place}`, `${to}`],
    })),
  };
  return face ? [dice, faces] : [dice];
}

export function choicesOf(
  options: readonly string[],
  own: SecretSide | null,
  draft: readonly string[],
  say: Say,
): Pick<Screen, 'choices' | 'toggles'> {
  const pool = own?.pool ?? [];
  const honest = options.filter((option) => !option.includes(':cheat:'));
  const turn = `:cheat:${draft.join(':')}`;
  const cheating = options.includes(`play:0${turn}`);
  return {
    choices: honest.map((option) =>
      choiceFor(options.includes(option + turn) ? option + turn : option, pool, !!own, say),
    ),
    toggles: honest.length < options.length ? cheatToggles(pool, cheating ? draft.map(Number) : [], say) : undefined,
  };
}
