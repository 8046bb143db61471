import { readCall } from '../../sugarcube/arguments';
import { hasMacro, macroNamed } from '../../sugarcube/globals/markup';
import { hasPassage } from '../../sugarcube/globals/passages';
import { cloneValue, temporaries, variables } from '../../sugarcube/globals/state';
import type { SugarCubeApp } from '../../sugarcube/host';
import type { InspectionTools } from '../../tools/story/running-story';
import { trimText } from '../../twee/parse-twee';
import type { Passage } from '../../twee/story';
import { isPageRightToLeft } from '../../view/direction';

/** Runs `work`, and puts the variables back as they were. Without `deep`, it must change no object in place. */
function undoing<Result>(work: () => Result, deep: boolean = true): Result {
  const stores = [variables(), temporaries()].map((store) => [store, { ...store }]);
  if (deep) for (const [store, kept] of stores) Object.assign(store, cloneValue(kept));
  try {
    return work();
  } finally {
    for (const [store, kept] of stores) {
      for (const name in store) if (!(name in kept)) Reflect.deleteProperty(store, name);
      Object.assign(store, kept);
    }
  }
}

/** SugarCube's own list leaves out widgets and scripts. */
function passagesInPage(): Passage[] {
  return Array.from(document.querySelectorAll('tw-passagedata, tw-storydata script'), (element) => {
    const name = element.getAttribute('name') ?? 'Story JavaScript';
    const tags = element.matches('script') ? ['script'] : (element.getAttribute('tags')?.match(/\S+/g) ?? []);
    return { name, tags, file: name, line: 0, ...trimText(element.textContent ?? '', 1) };
  });
}

export function inspectionTools(app: SugarCubeApp): InspectionTools {
  return {
    app,
    readCall,
    hasMacro,
    hasPassage,
    isPageRightToLeft,
    passagesInPage,
    ourMacro(typed) {
      const name = typed.replace(/^haymaker-/, '');
      return macroNamed(typed) === macroNamed(`haymaker-${name}`) ? name : undefined;
    },
    undoing,
    // Only a macro can change an object in place. Copying for every line would be slow in a large story.
    tryLine: (markup, moment, circumstances) =>
      undoing(() => app.host.render(markup, moment, circumstances, app.words), /<<(?!agree)/.test(markup)),
  };
}
