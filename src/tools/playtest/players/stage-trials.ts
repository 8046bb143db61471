/** For the odds: puts a page's story back at one fight again and again, as the author would have that fight. */
import { getOwn } from '../../../kernel/json';
import { omit } from '../../../kernel/options';
import type { App } from '../../../play/app';
import type { Module } from '../../../play/module';
import { changedSetup } from '../../odds/changes';
import { revivedVariables } from '../../story/saved-variables';
import { reseed } from '../page/page-for-runs';
import type { Trial, Trials } from '../run-record';
import { beforeFightMacros } from './watch-meetings';

/** Returns the function that begins a trial. */
export function stageTrials(app: App, document: Document, { passage, isQuiet }: Trials): (trial: Trial) => void {
  const { host } = app;
  let trial: Trial | undefined;
  let hasBegun = false;
  const here = (): Trial | undefined => (host.passageName() === passage ? trial : undefined);
  const restore = ({ variables }: Trial): void => host.setVariables(revivedVariables(app, variables));

  // The passage has run again, and what it does is in the variables already.
  beforeFightMacros(app, () => {
    const now = here();
    if (now && !hasBegun) restore(now);
  });
  const { evaluate } = host;
  host.evaluate = (code) =>
    trial && !code.includes('$') && code in trial.values ? trial.values[code] : evaluate(code);
  if (isQuiet) host.renderLine = () => '';

  const first: Module<App> = {
    lineUp(_app, { options }) {
      const now = here();
      return (
        now && {
          ids: now.lineup.ids,
          options: { ...omit(options, (keyword) => keyword === 'meets'), ...now.lineup.options, seed: now.luck },
        }
      );
    },
    fightBegins(_app, ruleset, setup) {
      const now = here();
      if (now) Object.assign(setup, changedSetup(app, ruleset, setup, now.changes));
      hasBegun ||= Boolean(now);
      return {};
    },
  };
  const last: Module<App> = {
    deriveFighter: (_app, _ruleset, id, given) => getOwn(here()?.fighters ?? {}, id) ?? given,
  };
  app.modules = [first, ...app.modules, last];

  return (next) => {
    [trial, hasBegun] = [next, false];
    reseed(document, next.luck);
    restore(next);
    host.goTo(passage);
  };
}
