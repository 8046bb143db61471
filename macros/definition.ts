import type { App } from '../src/play/app';
import type { Call } from '../src/play/call';
import { define } from '../src/play/define';
import { defineFighter } from '../src/play/fight/define-fighter';
import type { MacroPlace } from '../src/play/outlet';

/** `<<fighter>>`, `<<maneuver>>` and each kind that a module adds. They differ only in their tables. */
export const definition =
  (kind: string) =>
  (app: App, call: Call, place: MacroPlace): void => {
    const options = app.kinds[kind].optionsOf?.(call) ?? call.options;
    if (kind === 'fighter') defineFighter(app, call.ids[0], options, place.unsettled());
    else define(app, kind, call.ids[0], options, place.unsettled());
  };
