import type { Config, State } from './types';

/** Version 1 offered every reaction before the wound. An offer that was saved then stands as it was made. */
export function migrate(fight: { config: Config; state: State }): { config: Config; state: State } {
  for (const blow of fight.state.action?.blows ?? []) [blow.stage, blow.lost] = ['either', 0];
  return fight;
}
