import { linesOf } from '../../../src/play/fight/lines';
import { builtInRegistry } from '../../../src/built-in';
import { countedId } from '../../../src/character/counted-ids';
import type { Dice } from '../../../src/kernel/dice';
import type { StoryValues } from '../../../src/kernel/fight';
import type { FightSetup } from '../../../src/kernel/fighter';
import type { Options } from '../../../src/kernel/options';
import { sayFrom } from '../../../src/kernel/words';
import { battleRuleset } from '../../../src/modules/battle';
import type { BattleEvent } from '../../../src/modules/battle/events';
import { cycle, inOrder } from '../../../src/modules/battle/patterns.module';
import { shrewd } from '../../../src/modules/battle/shrewd';
import { addRuleset, gameOf } from '../../../src/play/catalog';

export interface Written {
  /** As in `<<fight>>`, with commas: "you, mira vs 3 rat". */
  fight: string;
  fighter: Record<string, Options>;
  maneuver?: Record<string, Options>;
  status?: Record<string, Options>;
  gear?: Record<string, Options>;
  stat?: Record<string, Options>;
  ruleset?: Record<string, Options>;
  options?: Options;
  story?: StoryValues;
}

function battleSetup(written: Written): FightSetup {
  const { fight, options = {}, fighter, maneuver = {}, status = {}, gear = {}, stat = {}, ruleset = {} } = written;
  const definitions = { fighter, maneuver, status, gear, stat, ruleset };
  const fighters = fight.split(' vs ').flatMap((listed, side) =>
    listed.split(', ').map((text) => {
      const { id, count } = countedId(text);
      const given = definitions.fighter[id];
      return {
        id,
        name: id,
        pronouns: id === 'you' ? 'you' : 'they',
        side,
        count,
        given,
        options: { tactics: 'random', ...given },
      };
    }),
  );
  return {
    fighters,
    options: { rules: 'battle', humans: 1, ...options },
    maneuvers: maneuver,
    definitions,
  };
}

export function battleGame(written: Written) {
  const setup = battleSetup(written);
  const registry = builtInRegistry();
  addRuleset(registry, registry.catalog.battle.engine!(String(setup.options.rules)));
  return { setup, game: gameOf(registry.catalog, setup) };
}

/** Dice that show these faces in turn, and fail the test if more are wanted. */
function scripted(faces: number[]): Dice {
  return {
    roll(count, sides, shown) {
      const rolled = faces.splice(0, count);
      if (rolled.length < count || rolled.some((face) => face > sides))
        throw new Error(`No faces are left for ${count}d${sides}.`);
      shown?.push(...rolled);
      return rolled.reduce((sum, face) => sum + face, 0);
    },
  };
}

/** A battle in which the test makes every choice, and gives every die. */
export function staged(written: Written, ...opening: number[]) {
  const setup = battleSetup(written);
  const stock = battleRuleset(String(setup.options.rules));
  const rules = { ...stock, tactics: { ...stock.tactics, shrewd, 'in-order': inOrder, cycle } };
  const config = rules.configure(setup);
  const events: BattleEvent[] = [];
  const emit = (event: BattleEvent) => void events.push(event);
  const state = rules.start(config, scripted(opening), emit, written.story);
  const say = sayFrom({ ...rules.words, 'fight.namesake': '{name} {number}' });
  const telling = () => ({ say, names: rules.cast!(config, state, say).map(({ name }) => name) });
  const runOn = (dice: Dice) => {
    while (!rules.outcome(config, state) && !rules.waitingOn(config, state).length)
      rules.resolve(config, state, [], dice, emit);
  };
  runOn(scripted(opening));
  const battle = {
    rules,
    config,
    state,
    events,
    acting: () => rules.waitingOn(config, state)[0],
    options: () => rules.options(config, state, battle.acting()),
    health: () => rules.tally(state).health,
    outcome: () => rules.outcome(config, state),
    statuses: (seat: number) => Object.fromEntries(state.fighters[seat].statuses.map(({ id, turns }) => [id, turns])),
    screen: (draft: string[] = []) =>
      rules.present(
        rules.view(config, state, battle.acting() ?? 0),
        battle.outcome() ? [] : battle.options(),
        telling(),
        draft,
      ),
    explain: (more = {}) => rules.explain!(config, { ...telling(), ...more }, rules.view(config, state, 0)),
    told: () => events.map((event) => rules.describe(config, event, telling())),
    summary: () => battle.told().flatMap((beat) => linesOf([beat], new Map(), String).map(({ fact }) => fact)),
    dice: () => battle.told().flatMap(({ dice }) => dice ?? []),
    /** Takes the option that starts so, and plays on to the next choice. Every face must be used. */
    play(start: string, ...faces: number[]) {
      const option = battle.options().find((each) => each.startsWith(start) || each.startsWith(`-${start}`));
      if (!option) throw new Error(`${start} is not among ${battle.options()}.`);
      const dice = scripted(faces);
      rules.resolve(config, state, Object.assign([], { [battle.acting()]: option }), dice, emit);
      runOn(dice);
      if (faces.length) throw new Error(`These faces were not used: ${faces}.`);
      return battle;
    },
  };
  return battle;
}
