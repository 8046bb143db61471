/** A link whose body acts on the fight is recorded whole, so that what it costs is kept with what it does. */
import { aroundCallbacks, beforeMacro, macroNamed } from '../globals/markup';
import { taggedTexts } from '../globals/passages';
import type { Recorder } from './recorder';

const WIDGET = /<<widget\s+["']?([\w-]+)([^]*?)<<\/widget>>/g;

/** The macros that act on a fight, and the story's widgets that use them. */
function actingMacros(): RegExp {
  const patternOf = (names: string[]): RegExp => new RegExp(`<<(?:haymaker-)?(?:${names.join('|')})[\\s>]`);
  const own = ['affect', 'endfight'];
  const widgets = taggedTexts('widget').flatMap((text) => [...text.matchAll(WIDGET)]);
  return patternOf([...own, ...widgets.flatMap(([, name, body]) => (patternOf(own).test(body) ? name : []))]);
}

export function recordActingLinks(recorder: Recorder): void {
  let acting: RegExp | undefined;
  // In most versions the two are one definition.
  for (const name of macroNamed('link') === macroNamed('button') ? ['link'] : ['link', 'button']) {
    beforeMacro(name, (context) => {
      const body = context.payload?.[0].contents ?? '';
      if (body.includes('<<') && (acting ??= actingMacros()).test(body))
        aroundCallbacks(context, recorder.recordingLink);
    });
  }
}
