/** The fight that is being tuned, with other values of its number. */
import { Mistake } from '../../kernel/mistake';
import type { Assets } from '../assets';
import type { Draft } from '../draft/draft';
import { passageAt } from '../draft/split-twee';
import type { WrittenNumber } from '../editor/numbers';
import { TIMEOUT_SECONDS } from './draft-runner';
import type { FightWithOdds } from './findings';
import { plannerIn, type OddsParts, type Side } from './plans';
import { openSandbox, pageFor, type Sandbox } from './sandbox';
import type { ReaderControls } from './weigh';

export interface Trial {
  draft: Draft;
  fight: FightWithOdds;
  number: WrittenNumber;
  reader: ReaderControls;
}

export interface TrialParts extends OddsParts {
  assets: Assets;
  hiddenFrames: HTMLElement;
  /** Once it is aborted, nothing more is started, and what is under way is never settled. */
  signal: AbortSignal;
}

/** Any number may matter, even one in a `<<set>>`, so this starts the story afresh with the value. */
export async function startWith(value: number, trial: Trial, parts: TrialParts): Promise<Side> {
  const { draft, fight, number, reader } = trial;
  // Making a page takes a while, so each has a turn of its own between the editor's.
  await new Promise((resolve) => setTimeout(resolve));
  parts.signal.throwIfAborted();
  const text = draft.text.slice(0, number.from) + value + draft.text.slice(number.to);
  const page = pageFor({ ...draft, text }, parts.assets);
  async function sideIn(sandbox: Sandbox): Promise<Side> {
    let side: Side | undefined;
    try {
      const plan = await (await plannerIn(sandbox, page, parts))(fight, passageAt(text, number.from)?.name ?? '');
      if (!plan) throw new Mistake('The fight cannot be played with it.');
      const { sides, mistake, caveats } = plan;
      side = sides?.[reader];
      if (!side) throw new Mistake(mistake ?? caveats.join(' '));
      return side;
    } finally {
      if (!side?.staysInFrame) sandbox.close();
    }
  }
  return new Promise((resolve, reject) => {
    const onStuck = (): void => {
      sandbox.close();
      reject(new Mistake('The story does not answer with it.'));
    };
    const options = { title: 'The story being tuned', timeout: TIMEOUT_SECONDS.long, onStuck };
    const sandbox = openSandbox(parts.hiddenFrames, page.html, options);
    parts.signal.addEventListener('abort', sandbox.close);
    sideIn(sandbox).then(resolve, reject);
  });
}

/** A minus is a sign only at the start of a value. */
const NUMBER = /((?<=[:,["])-\d+|\d+)/;

/** Given a text at 0 and at 1 steps, the text at any other. Nothing if they differ in more than their numbers. */
function extrapolating(atZero: string, atOne: string): ((steps: number) => string) | undefined {
  const [from, to] = [atZero.split(NUMBER), atOne.split(NUMBER)];
  if (from.length !== to.length || from.some((piece, place) => place % 2 === 0 && piece !== to[place]))
    return undefined;
  return (steps) =>
    from
      .map((piece, place) =>
        piece === to[place] ? piece : Number(piece) + (Number(to[place]) - Number(piece)) * steps,
      )
      .join('');
}

/** Guesses the fight any number of steps on, from how one step changed it. A story may do otherwise. */
export function guessing(atZero: Side, atOne: Side): ((steps: number) => Side) | undefined {
  if (atZero.staysInFrame || atOne.staysInFrame || atZero.mix) return undefined;
  const jsonAt = extrapolating(atZero.json, atOne.json);
  const sideOf = (json: string): Side => ({ pool: atZero.pool, json, key: json });
  return jsonAt && ((steps) => sideOf(jsonAt(steps)));
}
