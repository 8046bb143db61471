/** The buttons that a reader would press to make a move. */
import type { Choice, Screen } from '../../../kernel/screen';
import type { App } from '../../../play/app';
import { gameFor, sayIn, screenOf } from '../../../play/fight/saved-fight';
import type { SavedFight } from '../../../play/saving/format';
import type { Move } from '../../../play/session';
import type { Told } from '../run-record';

type Before = NonNullable<Extract<Told, { type: 'move' }>['before']>;

const isSeat = (drafted: string): boolean => /^\d+$/.test(drafted);

/** Tries the targets and the toggles, the fewest first, until the option is on a button. */
function findButton(screenFor: (draft: string[]) => Screen, option: string): [Choice?, Before?] {
  const waiting = new Map<string, { draft: string[]; before: Before }>([['', { draft: [], before: [] }]]);
  for (const { draft, before } of waiting.values()) {
    const { choices, cards, toggles = [] } = screenFor(draft);
    const choice = choices.find((each) => each.option === option && each.unavailable === undefined);
    if (choice) return [choice, before];
    const presses = [
      ...cards.flatMap(({ target }, seat) => (target ? { draft: target.draft, press: { label: '', seat } } : [])),
      ...toggles
        .flatMap((group) => group.toggles)
        .flatMap((toggle) => (toggle.unavailable ? [] : { draft: toggle.draft, press: { label: toggle.label } })),
    ];
    for (const next of presses) {
      // The order of targets matters, and that of other toggles does not.
      const key = [...next.draft].sort((a, b) => (isSeat(a) && isSeat(b) ? 0 : a < b ? -1 : 1)).join();
      if (!waiting.has(key)) waiting.set(key, { draft: next.draft, before: [...before, next.press] });
    }
  }
  return [];
}

export function toldMove(app: App, fight: SavedFight, move: Move): Told {
  if (move.type !== 'choose')
    return { type: 'move', action: move.type, label: sayIn(app, fight)(`fight.${move.type}`) };
  const { ruleset } = gameFor(app, fight);
  const { config, state } = fight.match;
  const { seat, option } = move;
  const [view, options] = [ruleset.view(config, state, seat), [...ruleset.options(config, state, seat)]];
  const [choice, before = []] = findButton((draft) => screenOf(app, fight, view, options, draft), option);
  return {
    type: 'move',
    action: 'choose',
    option,
    label: choice?.label ?? option,
    before: before.map((press) =>
      press.seat === undefined ? press : { ...press, label: fight.people[press.seat].name },
    ),
  };
}
