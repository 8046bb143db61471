/** Tells an ending from a page that leads on, where menus, dialogs and toggles leave something to press. */
import { attempt } from '../../attempt';
import type { Control } from './controls';
import type { StoryNames } from './watch-page';

/** How often a press must change nothing before it is given up. A link may work only by chance. */
const TRIES = { passage: 12, dialog: 12, frame: 1, guess: 1 };
/** A passage that is only looked into, such as an inventory. */
const RETURNS = /<<(return|back)\b|previous\(\)|\$(return|last_?passage)\b|Engine\.backward/i;

const keyOf = ({ label, target, key }: Control): string => `${label}\n${target}\n${key}`;

export class Standstill {
  /** The reader came to this passage by a link in the frame, and is meant to go back. */
  isAside = false;
  private wasAside = false;
  /** The last passage that was no aside. */
  private home = '';
  private visit = 0;
  private readonly states = new Set<string>();
  private readonly inVain = new Map<string, number>();
  /** The asides that have been opened from there. */
  private readonly lookedInto = new Set<string>();
  private readonly asides = new Set<string>();

  constructor(private readonly names: StoryNames) {}

  /** Call it at each step, with the number of the visit. */
  at(visit: number): void {
    if (visit === this.visit) return;
    this.visit = visit;
    const { passage } = this.names.State;
    // A look into a menu changes nothing.
    const isBack = this.wasAside && passage === this.home;
    this.wasAside = this.isAside;
    if (this.isAside || isBack) return;
    this.home = passage;
    this.lookedInto.clear();
    this.states.clear();
    this.inVain.clear();
  }

  /** After a press that led to another passage. */
  left(control: Control, from: string, offered: () => Control[]): void {
    const { State, Story } = this.names;
    const returns = (name: string): boolean => {
      const { text, tags } = Story.get(name);
      return RETURNS.test(text) || tags.includes('noreturn');
    };
    this.isAside = (control.place === 'frame' || this.isAside) && returns(State.passage);
    if (!this.isAside || control.place !== 'frame') return;
    // A map has a way back too, but is the way on.
    const leadsOn = ({ place, target = from }: Control): boolean =>
      place !== 'frame' && target !== from && !returns(target);
    if (!offered().some(leadsOn)) for (const known of [this.asides, this.lookedInto]) known.add(keyOf(control));
  }

  /** After a press that did not. Says whether all is as it has been before. */
  stayed(control: Control, offered: Control[]): boolean {
    const { Serial, State } = this.names;
    const variables = [State.variables, State.temporary].map((each) => attempt(() => Serial.stringify(each)));
    const state = [...variables, ...offered.map(keyOf)].join('\n');
    const isOld = this.states.has(state);
    this.states.add(state);
    // What it was before the first press is not known, and is not worth the cost of knowing.
    if (isOld || this.states.size === 1) this.inVain.set(keyOf(control), (this.inVain.get(keyOf(control)) ?? 0) + 1);
    else this.inVain.clear();
    return isOld;
  }

  private isSpent(control: Control): boolean {
    return (this.inVain.get(keyOf(control)) ?? 0) >= TRIES[control.isGuess ? 'guess' : control.place];
  }

  /** Those that may yet lead on. `guesses` are asked for when the passage has no more of its own. */
  worthTrying(controls: Control[], guesses: () => Control[]): Control[] {
    const live = controls.filter((control) => !this.isSpent(control) && !this.lookedInto.has(keyOf(control)));
    const own = live.filter(({ place, restarts }) => place !== 'frame' && !restarts);
    // From one menu to another, `<<return>>` would lead back only to the first.
    if (own.length) return this.isAside ? own : live;
    // A dialog can always be closed again.
    if (controls[0]?.place === 'dialog') return controls;
    return [
      ...live.filter((each) => !this.asides.has(keyOf(each))),
      ...guesses().filter((each) => !this.isSpent(each)),
    ];
  }
}
