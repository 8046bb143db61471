import { NOTHING_TO_DECIDE } from '../../kernel/fight';
import type { Seat } from '../../kernel/fighter';
import { signed } from '../../kernel/notation';
import { ownTelling } from '../../kernel/ruleset-words';
import type { Card, Reveal, Screen, Telling } from '../../kernel/screen';
import type { Say } from '../../kernel/words';
import { choicesOf, die } from './choices';
import { sumLabel } from './labels';
import { ROUNDS, WINS_NEEDED, type Stage } from './stages';
import type { SecretSide, Showdown, View } from './types';
import { ID } from './words';

/** Only at these do the last round's dice stay on show. Once new Hands are picked, they would pass for those. */
const BETWEEN_ROUNDS: readonly Stage[] = ['prepare', 'last-call', 'over'];

/** Drops the lines whose condition failed. */
function lines(...candidates: (string | false | 0 | null)[]): string[] {
  return candidates.filter((line): line is string => Boolean(line));
}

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
    states: lines(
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

function notesFor(
  { technique, spent, hand, learned, spotted, changed }: SecretSide,
  revealed: boolean,
  say: Say,
): string[] {
  return lines(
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

export function present(view: View, options: readonly string[], telling: Telling, draft: readonly string[]): Screen {
  const { say } = ownTelling(ID, telling, view.rules);
  const { stage, turns, own, showdown } = view;
  const over = stage === 'over';
  const round = stage === 'last-call' ? turns : turns + 1;
  return {
    status: say(over ? 'over' : round > ROUNDS ? 'sudden-death' : 'round', { round }),
    cards: view.sides.map((_, seat) => cardOf(view, seat, say)),
    reveal:
      showdown && (showdown.round > turns || BETWEEN_ROUNDS.includes(stage)) ? revealFor(showdown, say) : undefined,
    legend: lines(!turns && say('rules'), view.spectators && say('crowd'), !turns && say('credit')),
    notes: own && !over ? notesFor(own, showdown?.ending === null, say) : [],
    prompt: promptFor(view, options, say),
    ...choicesOf(options, own, draft, say),
  };
}
