import { compact, rulesSection, rulesTerms } from '../../kernel/duel-presentation';
import { NOTHING_TO_DECIDE } from '../../kernel/fight';
import type { Seat } from '../../kernel/fighter';
import { signed } from '../../kernel/notation';
import type { Card, Choice, Die, Reveal, RulesText, Screen, Telling, ToggleGroup } from '../../kernel/screen';
import type { Say } from '../../kernel/words';
import { FACES, ROUNDS, SIDES, WINS_NEEDED, type Stage } from './fists-constants';
import type { Config, SecretSide, Showdown, View } from './fists-types';
import { readMove } from './legal-moves';
import { TECHNIQUE_IDS } from './techniques';

const die = (face: number | null, spent?: boolean): Die => ({ face, sides: SIDES, spent });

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
  // A bare "juke" takes the technique before the first round, and later rerolls the revealed Hand.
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

function choicesOf(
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

/** "4", or "2 +3 = 5". */
function sumLabel(face: number, bonus: number): string {
  return bonus ? `${face} ${signed(bonus)} = ${face + bonus}`.replace('-', '−') : `${face}`;
}

/** Only at these do the last round's dice stay on show. Once new Hands are picked, they would pass for those. */
const BETWEEN_ROUNDS: readonly Stage[] = ['prepare', 'last-call', 'over'];

function cardOf(view: View, seat: Seat, say: Say): Card {
  const { wins, shown, done, played, held, bonus, bestOf, claim, inForce } = view.sides[seat];
  const own = seat === view.seat ? view.own : null;
  const technique = say(own?.technique ?? (done ? shown[shown.length - 1] : 'secret'));
  // A Hand that its holder has not seen is the one die more than they know.
  const known = own ? [...(held > own.pool.length ? [own.hand] : []), ...own.pool] : [];
  const open = view.showdown?.ending === null ? view.showdown.faces[seat] : null;
  return {
    meters: [{ label: say('wins'), value: wins, max: WINS_NEEDED, pips: true }],
    stats: [
      { label: say('technique'), value: (own?.spent ?? done) && !inForce ? say('spent', { technique }) : technique },
    ],
    states: compact(
      view.twins && shown[0] === 'mirror' && say('mirror'),
      bonus && say('bonus', { bonus: signed(bonus) }),
      bestOf && say('best-of'),
      claim && say('claimed', { face: claim }),
    ),
    dice: [
      ...played.map((face) => die(face, true)),
      ...Array.from({ length: held }, (_, place) => die(known[place] || (place ? null : open))),
    ],
  };
}

function revealFor({ round, faces, bonuses, winner }: Showdown, say: Say): Reveal {
  return {
    key: `${round}:${faces}`,
    sides: faces.map((face, seat) => ({
      seat,
      die: die(face),
      label: face ? sumLabel(face, bonuses[seat]) : say('unseen'),
      won: seat === winner,
    })),
  };
}

function notesFor(own: SecretSide, revealed: boolean, say: Say): string[] {
  const { technique, spent, hand, learned, spotted, changed } = own;
  return compact(
    spotted && say('note.spotted'),
    !spent &&
      technique !== 'none' &&
      say('note.technique', { technique: say(technique), hint: say(`${technique}.hint`) }),
    learned && say('note.learned', { technique: say(learned) }),
    changed && say('note.changed', { from: changed[0], to: changed[1] }),
    !revealed && hand && say('note.hand', { face: hand }),
  );
}

function promptFor({ stage, sides, seat }: View, options: readonly string[], say: Say): string {
  if (!options.length) return '';
  const rival = sides[seat ? 0 : 1];
  const key = options[0] === NOTHING_TO_DECIDE ? 'wait' : stage.replace(/^(answer).*/, '$1');
  return say(`ask.${key}`, { technique: say(rival.inForce ?? 'none'), face: rival.claim });
}

export function present(view: View, options: readonly string[], { say }: Telling, draft: readonly string[]): Screen {
  const { stage, turns, own, showdown } = view;
  const over = stage === 'over';
  const round = stage === 'last-call' ? turns : turns + 1;
  return {
    status: say(over ? 'over' : round > ROUNDS ? 'sudden-death' : 'round', { round }),
    cards: view.sides.map((_, seat) => cardOf(view, seat, say)),
    reveal:
      showdown && (showdown.round > turns || BETWEEN_ROUNDS.includes(stage)) ? revealFor(showdown, say) : undefined,
    legend: compact(!turns && say('rules'), view.spectators && say('crowd'), !turns && say('credit')),
    notes: own && !over ? notesFor(own, showdown?.ending === null, say) : [],
    prompt: promptFor(view, options, say),
    ...choicesOf(options, own, draft, say),
  };
}

/** Every technique is listed, whoever holds it. */
export function explain({ spectators }: Config, { say }: Telling): RulesText {
  const hinted = [...TECHNIQUE_IDS, 'roll', 'challenge', 'cede', 'call'];
  return {
    sections: [
      rulesSection(say, 'match', 'rules', 'rules.match', 'credit'),
      rulesSection(say, 'techniques', 'rules.techniques', spectators && 'rules.crowd'),
    ],
    terms: [
      ...rulesTerms(say, ['pool', 'hand', 'spent', 'claim'], 'term.'),
      ...rulesTerms(say, ['wins', 'technique', 'secret', 'sudden-death', 'pass', 'wait']),
      ...hinted.map((key) => ({ term: say(key), meaning: say(`${key}.hint`) })),
    ],
  };
}
