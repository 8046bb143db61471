import type { Moment } from '../../src/core/beat';
import type { Trial } from '../../src/flavor/lint-variant';
import type { Stage } from '../../src/flavor/stage';
import { render } from '../flavor/render';
import { cloneValue, temporaries, variables } from '../host';

/** Errors that a later part of the story may cure, by setting a variable. */
function isTooEarly(message: string, markup: string): boolean {
  const unset = (markup.match(/\$\w+|\b_\w+/g) ?? []).some((name) => !variables()[name.replace('$', '')]);
  return unset && /undefined|null/.test(message);
}

/** Renders a line for its errors alone, and undoes what it did to the variables. */
export function trialOf(moment: Moment, stage: Stage): Trial {
  return (markup) => {
    const stores = [variables(), temporaries()].map((store) => [store, { ...store }]);
    // Only a macro can change an object in place. Copying for every line would be slow in a large story.
    if (/<<(?!agree)/.test(markup)) for (const [store, kept] of stores) Object.assign(store, cloneValue(kept));
    const errors = [...render(markup, moment, stage).querySelectorAll('.error')];
    for (const [store, kept] of stores) {
      for (const name in store) if (!(name in kept)) Reflect.deleteProperty(store, name);
      Object.assign(store, kept);
    }
    return errors
      .map((error) => ({ message: String(error.textContent), source: error.nextSibling?.textContent ?? '' }))
      .filter(({ message }) => !isTooEarly(message, markup));
  };
}
