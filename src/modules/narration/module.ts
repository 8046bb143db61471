import '../resuming/module';
import { LIMITS } from '../../kernel/limits';
import { flag } from '../../kernel/options';
import { register, type App } from '../../play/app';
import { exportsOf } from '../../play/fight/confirm';
import { narratableEntry, withTypingKept } from '../../play/fight/players-words';
import { sayIn, storeFight } from '../../play/fight/saved-fight';
import type { ShownFight } from '../../play/fight/shown-fight';
import type { Packing } from '../../play/module';
import type { SavedFight } from '../../play/saving/format';
import type { Narration } from '../../view/fight-page';
import { accountOf, exportActions } from './export';
import { NarrationBox } from './narration-box';

function narrationOf(app: App, shown: ShownFight, fight: SavedFight): Narration | undefined {
  const entry = narratableEntry(fight);
  if (!entry) return undefined;
  const store = (told: SavedFight): void => {
    app.host.forgetFuture();
    storeFight(app, told);
  };
  return {
    key: `${shown.bout}:${entry.number}`,
    label: app.say('fight.narrate', { turn: entry.turn }),
    text: fight.typed ?? entry.told ?? '',
    limit: LIMITS.text,
    type: (text) =>
      shown.change(() => store({ ...shown.fight(), typed: text.slice(0, LIMITS.text) }), { redraw: false }),
    keep: {
      id: 'keep',
      label: app.say('fight.keep'),
      run: () => shown.change(() => store(withTypingKept(shown.fight()))),
    },
  };
}

export default register({
  options: { fight: { narrate: flag(false) } },
  words: {
    'fight.narrate': 'Tell round {turn} in your own words',
    'fight.keep': 'Add to the account',
    'fight.export': 'Export',
    'fight.copy': 'Copy as {format}',
    'fight.download': 'Download {format}',
    'fight.copied': 'Copied.',
    'fight.not-copied': 'This browser would not copy. Download it instead.',
    'fight.round': 'Round {turn}',
  },
  fightParts: { NarrationBox },
  exportFight: (app, read, notify) => exportActions(app, () => accountOf(app, read()), notify),
  extendPage(app, shown, fight, page) {
    if (!shown.plan.options.narrate) return page;
    const { exporting, question } = shown;
    const run = (): void => shown.change(() => (shown.exporting = !shown.exporting));
    const toggle = fight.result
      ? []
      : [{ id: 'export', label: sayIn(app, fight)('fight.export'), run, pressed: exporting }];
    const exports = (fight.result || exporting) && !question ? exportsOf(app, shown) : [];
    return { ...page, tools: [...page.tools, ...toggle, ...exports], narration: narrationOf(app, shown, fight) };
  },
});

export const packing: Packing = { pastedIn: ['battles', 'duels'] };
