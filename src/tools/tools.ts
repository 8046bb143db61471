import type { Moment } from '../kernel/beat';
import type { Circumstances } from '../flavor/circumstances';
import type { App } from '../play/app';
import type { Call } from '../play/call';
import type { Passage } from '../twee/story';

/** `setup.haymaker.tools`: what only code inside the story can reach. Not for authors. */
export interface InspectionTools {
  app: App;
  /** Reads and checks the arguments of one of the pack's macros. */
  readCall(app: App, macro: string, raw: string): Call;
  /** The short name of the pack's macro that answers to this name. The story may have its own `<<fight>>`. */
  ourMacro(typed: string): string | undefined;
  hasMacro(name: string): boolean;
  hasPassage(name: string): boolean;
  /** Runs `work`, and puts the story's variables back as they were. */
  undoing<Result>(work: () => Result): Result;
  /** Renders flavor, and undoes what that did to the variables. */
  tryLine(markup: string, moment: Moment, circumstances: Circumstances): HTMLElement;
  /** The passages and scripts that the page holds. Each is its own file, with its text from line 1. */
  passagesInPage(): Passage[];
}
