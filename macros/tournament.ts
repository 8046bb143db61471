import { checkTournament, openTournament } from '../src/modules/tournament/open-tournament';
import type { SugarCubeApp } from '../src/sugarcube/host';
import { mountFights } from '../src/sugarcube/mount';
import type { MacroContext } from '../src/sugarcube/types';

export function tournament(app: SugarCubeApp, context: MacroContext): void {
  mountFights(app, context, 'tournament', (call) => openTournament(app, checkTournament(app, call)));
}
