import type { FightSetup } from '../../core/fighter';
import { messageOf } from '../../core/mistake';
import { declareAll } from './declare';
import { callsIn, type MacroCall } from './find-calls';
import { mistakeAt, warningAt, type Finding } from './finding';
import { isDefinition, runCall } from './run-call';
import type { RunningStory } from './running-story';

export interface StoryFight {
  setup: FightSetup;
  call: MacroCall;
}

const runsAtStart = ({ passage }: MacroCall): boolean => passage.name === 'StoryInit' || passage.tags.includes('init');

/** Checks every Haymaker macro in every passage, and gathers the story's fights. */
export function checkCalls(story: RunningStory): { findings: Finding[]; fights: StoryFight[] } {
  const byPassage = story.passages.map((passage) => callsIn(passage, story));
  const isExcused = declareAll(byPassage.flat(), story);
  const { variables } = story.sugarcube.State;
  const declared = variables.haymaker;
  const fights: StoryFight[] = [];
  const findings: Finding[] = [];
  const failures: { call: MacroCall; message: string }[] = [];

  for (const calls of byPassage) {
    for (const call of calls) {
      // `$haymaker` is never changed in place, so putting it back undoes a call.
      const before = variables.haymaker;
      try {
        const { setups, warnings } = runCall(call, story);
        fights.push(...setups.map((setup) => ({ setup, call })));
        findings.push(...warnings.map((warning) => warningAt(call, `<<${call.typed}>>: ${warning}`)));
      } catch (error) {
        if (!isExcused(messageOf(error), call)) failures.push({ call, message: messageOf(error) });
      }
      if (call.nested || runsAtStart(call)) variables.haymaker = before;
    }
    variables.haymaker = declared;
  }

  // A fight that fails only because of a faulty definition has nothing of its own to mend.
  const causes = new Set(failures.filter(({ call }) => isDefinition(call)).map(({ message }) => message));
  for (const { call, message } of failures) {
    if (isDefinition(call) || !causes.has(message)) findings.push(mistakeAt(call, `<<${call.typed}>>: ${message}`));
  }
  return { findings, fights };
}
