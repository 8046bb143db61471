import { withoutNumber, type Seat } from '../../kernel/fighter';
import { getOwn } from '../../kernel/json';
import { sideOf, type Game, type Match } from '../../kernel/match';
import { Mistake } from '../../kernel/mistake';
import type { Options } from '../../kernel/options';
import { seatKeys } from '../../kernel/result';
import type { Ruleset } from '../../kernel/ruleset';
import type { ActContext } from '../../kernel/story-acts';
import { unknownName } from '../../kernel/unknown-name';
import type { App } from '../../play/app';
import { keepsPlainHealth } from '../../play/catalog';
import { fighterOptions, optionsOf } from '../../play/definitions';
import { gameFor, loadFight } from '../../play/fight/saved-fight';
import { changeHealth } from '../../play/fight/sync-with-story';
import { runAct } from '../../play/run-act';
import { passageOf, type SavedFight } from '../../play/saving/format';
import { evaluateNumber, namesIn } from '../../play/story-formula';
import { HEALTH_EFFECTS, outOfFight, rulesFor } from './between-fights';
import { changeRunningFight, runningFight, seatOf } from './running-fight';

const NOT_EFFECTS = ['rules', 'joins'];

/** In a fight, the second rat is "rat-2", unless the story has a fighter of that id. */
export const fighterIdOf = (app: App, named: string): string =>
  optionsOf(app, 'fighter', named) ? named : withoutNumber(named);

/** The options of `<<affect>>` that only a running fight can apply. */
export const keywordsNeedingFight = ({ catalog }: App): string[] => [
  'joins',
  ...Object.values(catalog).flatMap(({ storyActs }) => storyActs?.needsFight ?? []),
];

function affectHealthInFight(
  app: App,
  game: Game,
  fight: SavedFight,
  draft: Match,
  seat: Seat,
  effects: Options,
  { dice, emit }: ActContext,
): void {
  const { ruleset } = game;
  const names = namesIn(app, ruleset, draft, fight.people, seat);
  for (const [keyword, sign] of Object.entries(HEALTH_EFFECTS)) {
    if (effects[keyword] === undefined) continue;
    changeHealth(
      game,
      draft,
      seat,
      sign * Math.max(0, evaluateNumber(app, String(effects[keyword]), { names, dice })),
      emit,
    );
  }
}

function checkHealthOnly(ruleset: Ruleset, options: Options): void {
  if (ruleset.storyActs) return;
  if (!ruleset.changeHealth)
    throw new Mistake(`Rules "${ruleset.id}" have no Health to affect. Use <<endfight>> to decide the fight.`);
  const stray = Object.keys(options).find((keyword) => keyword !== 'rules' && !getOwn(HEALTH_EFFECTS, keyword));
  if (stray)
    throw new Mistake(`Rules "${ruleset.id}" have only Health, so ${stray} can do nothing. Use damage or heal.`);
}

function affectInFight(app: App, fight: SavedFight, id: string, effects: Options, joins: string | undefined): void {
  const beside = joins === undefined ? undefined : seatOf(app, fight, joins);
  if (joins !== undefined && beside === undefined)
    throw unknownName('fighter', joins, seatKeys(fight.people), 'joins must name someone in the fight.');
  const seated = seatOf(app, fight, id);
  changeRunningFight(app, fight, (game, draft, context) => {
    const acts = game.ruleset.storyActs;
    const seat = seated ?? fight.people.length;
    if (!acts) return affectHealthInFight(app, game, fight, draft, seat, effects, context);
    if (beside !== undefined) acts.join(draft, seated ?? id, beside, context);
    if (Object.keys(effects).length) acts.affect(draft, seat, effects, context);
  });
}

function affectBetweenFights(app: App, id: string, options: Options, effects: Options): void {
  const needsFight = keywordsNeedingFight(app).find((keyword) => options[keyword]);
  if (needsFight)
    throw new Mistake(
      `"${id}" is in no running fight, so ${needsFight} can do nothing. Use it in an interrupt, or list the fighter in <<fight>>.`,
    );
  const ruleset = rulesFor(app, id, options);
  if (!ruleset.storyActs && !keepsPlainHealth(ruleset))
    throw new Mistake(
      `Under rules "${ruleset.id}" each fight starts afresh, so there is nothing to affect between them.`,
    );
  checkHealthOnly(ruleset, options);
  const fighter = outOfFight(app, id, ruleset, effects, app.host.freshSeed());
  fighter.affect();
  fighter.keep();
}

/** What `<<affect>>` does: to that fighter in the running fight, or else between fights. */
export function affectFighter(app: App, id: string, options: Options): void {
  const effects = Object.fromEntries(Object.entries(options).filter(([keyword]) => !NOT_EFFECTS.includes(keyword)));
  const joins = options.joins?.toString();
  if (!Object.keys(effects).length && !joins) throw new Mistake('It needs an effect, as in <<affect "you" heal 3>>.');
  if (!app.host.currentVisit())
    throw new Mistake(
      'It cannot run as the story starts up. Give the fighter wounds or has instead, or move it to a passage.',
    );
  // A wrong id is this macro's mistake, even if its effect must wait.
  fighterOptions(app, fighterIdOf(app, id));
  runAct(app, () => {
    const fight = runningFight(app);
    if (fight && (joins || seatOf(app, fight, id) !== undefined)) {
      checkHealthOnly(gameFor(app, fight).ruleset, options);
      return affectInFight(app, fight, id, effects, joins);
    }
    // The blow whose line asked for this may have ended the fight, and nothing is kept of a foe after it.
    const ended = app.heldActs && loadFight(app);
    const seat = ended?.result ? seatOf(app, ended, id) : undefined;
    const isTooLate =
      ended?.result &&
      passageOf(ended.key) === app.host.passageName() &&
      (keywordsNeedingFight(app).some((keyword) => options[keyword]) ||
        (seat !== undefined && sideOf(gameFor(app, ended), ended.match, seat) > 0));
    if (!isTooLate) affectBetweenFights(app, id, options, effects);
  });
}
