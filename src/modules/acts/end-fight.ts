import { Mistake } from '../../kernel/mistake';
import type { Options } from '../../kernel/options';
import { unknownName } from '../../kernel/unknown-name';
import type { App } from '../../play/app';
import { storeFight } from '../../play/fight/saved-fight';
import { runAct } from '../../play/run-act';
import { changeRunningFight, runningFight } from './running-fight';

const VERDICTS = ['win', 'lose', 'draw'];

const USUAL_REASON = 'story';

export function checkEnding(verdict: string | undefined, { reason }: Options): void {
  if (verdict !== undefined && !VERDICTS.includes(verdict))
    throw unknownName('result', verdict, VERDICTS, 'Use "win", "lose" or "draw".');
  if (verdict === undefined && reason !== undefined)
    throw new Mistake('A reason needs a result before it, as in <<endfight "win" reason "spared">>.');
}

/** What `<<endfight>>` does. With no verdict it drops the fight, and with no fight running it does nothing. */
export function endFight(app: App, verdict: string | undefined, options: Options): void {
  checkEnding(verdict, options);
  runAct(app, () => {
    const fight = runningFight(app);
    if (!fight) return;
    if (verdict === undefined) return storeFight(app, undefined);
    const side = verdict === 'draw' ? null : Number(verdict === 'lose');
    const why = String(options.reason ?? USUAL_REASON);
    changeRunningFight(app, fight, ({ ruleset }, draft) => {
      delete draft.pause;
      if (ruleset.storyActs) return ruleset.storyActs.end(draft, side, why);
      const others = [...fight.people.keys()].slice(1);
      const winner = side ? (others.find((seat) => ruleset.standing?.(draft.state, seat) !== false) ?? 1) : side;
      draft.decreed = { winner, reason: why };
    });
  });
}
