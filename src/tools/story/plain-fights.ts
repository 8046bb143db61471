import { withoutUndefined } from '../../kernel/json';
import type { App } from '../../play/app';
import type { Call } from '../../play/call';
import { linedUp } from '../../play/describe-fight';

export interface PlainFight extends Call {
  /** The id of the one that it stands for. */
  encounter?: string;
}

/** Each fight that a call may come to, with its fighters listed in place of `party` and `meets`. */
export function plainFights(app: App, call: Call): PlainFight[] {
  const each = app.modules.map((module) => module.alternatives?.(app, call)).find(Boolean) ?? [call];
  return each.map((fight) => {
    const { ids, options } = linedUp(app, fight);
    const { meets, ...rest } = options;
    return withoutUndefined({ ...call, ids, options: rest, encounter: meets?.toString() });
  });
}
