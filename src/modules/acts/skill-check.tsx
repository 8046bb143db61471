/** `<<skillcheck>>`: a roll outside a fight. It stays as it fell until the reader goes on from it. */
import { h } from 'preact';
import { seededDice, seedStream } from '../../kernel/dice';
import { copy, getOwn, withoutUndefined } from '../../kernel/json';
import { Mistake } from '../../kernel/mistake';
import type { ActContext, SkillTest } from '../../kernel/story-acts';
import { percent } from '../../kernel/words';
import type { App } from '../../play/app';
import type { Call } from '../../play/call';
import { seedOf } from '../../play/describe-fight';
import { continueAction, giveResult } from '../../play/fight/exits';
import { gameFor } from '../../play/fight/saved-fight';
import { syncedWithStory } from '../../play/fight/sync-with-story';
import { runAct } from '../../play/run-act';
import { buttonAction, type Show } from '../../play/outlet';
import type { Answers } from '../../play/saving/format';
import { readSaved, writeSaved } from '../../play/saving/saved';
import { showChanges } from '../../play/story-values';
import { Form } from '../../view/form';
import { outOfFight, rulesFor } from './between-fights';
import { actContext, changeRunningFight, runningFight, seatOf } from './running-fight';

function testOf(app: App, { ids: [id], options }: Call, seed: string): SkillTest & { keep(): void } {
  const fight = runningFight(app);
  const seat = fight && seatOf(app, fight, id);
  const inFight = fight && gameFor(app, fight).ruleset.storyActs;
  if (!fight || !inFight || seat === undefined) {
    const ruleset = rulesFor(app, id, options);
    // Stats are defined for battles, so where the story has those, a check may name them whatever game its fighter plays.
    const withStats = ruleset.storyActs ? ruleset : (getOwn(app.catalog, app.defaultRules.sided ?? '') ?? ruleset);
    const { test, keep } = outOfFight(app, id, withStats, options, seed);
    return { ...test(app.say), keep };
  }
  // In an interrupt, the stats and the pools are the fight's. The same seed rolls the same on a copy as for good.
  const rolling = (context: ActContext): ActContext => ({
    ...context,
    dice: seededDice(seedStream(seed, 'story')),
  });
  const trial = copy(syncedWithStory(app, gameFor(app, fight), fight).match);
  return {
    ...inFight.test(trial, seat, options, rolling(actContext(app, seededDice(trial.dice), () => undefined)), app.say),
    keep: () =>
      runAct(app, () =>
        changeRunningFight(app, fight, (_, draft, context) =>
          inFight.test(draft, seat, options, rolling(context), app.say).roll(),
        ),
      ),
  };
}

export function openSkillCheck(app: App, call: Call): Show {
  const { host, say } = app;
  const { ids, options } = call;
  if (options.test === undefined) throw new Mistake('It needs a test, as in test "2d6 <= luck".');
  const fresh = seedOf(app, options);
  const key = JSON.stringify([host.passageName(), 'skillcheck', ...ids, options.test, host.countOnPage('skillcheck')]);
  testOf(app, call, fresh);

  const stored = (): Answers => readSaved(app).answers?.[key] ?? {};
  const store = (rolled: Answers | undefined): void =>
    writeSaved(app, { answers: withoutUndefined({ ...readSaved(app).answers, [key]: rolled }) });
  const testNow = (): ReturnType<typeof testOf> => testOf(app, call, stored().seed ?? fresh);

  function roll(): void {
    const test = testNow();
    const { passed, total, working } = test.roll();
    const outcome = passed ? 'pass' : 'fail';
    test.keep();
    giveResult(app, options, { outcome, passed, roll: total });
    const untilLeaving = options[outcome] ? undefined : 'on';
    store(withoutUndefined({ outcome, working, untilLeaving, from: host.previousPassage(), needs: testNow().needs }));
  }

  /** A reader who comes by the same way as before, with other figures, is at a new test and not back from the sidebar. */
  function isNewTest(): boolean {
    const { outcome, seed, from, needs } = stored();
    if (!outcome) return !seed;
    return !host.isRevisit() && from === host.previousPassage() && needs !== undefined && needs !== testNow().needs;
  }

  return (outlet) => {
    // The seed is saved at once, so that a load from before the roll gives the same roll.
    if (isNewTest()) store({ seed: fresh, untilLeaving: 'on' });
    const drawForm = outlet.openSheet('skillcheck', { isForm: true });
    const title = String(options.name ?? say('check.title'));
    function draw(): void {
      const { outcome, working } = stored();
      if (outcome) {
        const actions = options[outcome] ? [continueAction(app, call, outcome, () => store(undefined))] : [];
        const body = <p class="hm-working">{working}</p>;
        return drawForm(<Form title={title} body={body} actions={actions} status={say(`check.${outcome}`)} />);
      }
      const { other, needs, chance, cost } = testNow();
      const facts = [
        say(other ? 'check.needs.other' : 'check.needs', { name: other ?? '', needs, percent: percent(chance) }),
        cost && say('check.cost', { cost }),
      ];
      const run = buttonAction(app, outlet, () => {
        roll();
        draw();
        showChanges(app);
      });
      const body = <p>{facts.filter(Boolean).join(' ')}</p>;
      drawForm(<Form title={title} body={body} actions={[{ id: 'roll', label: say('check.roll'), run }]} />);
    }
    draw();
  };
}
