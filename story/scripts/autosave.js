// Keeps the reader's place between visits. SugarCube 2.37 renamed everything to do with saves.
(() => {
  const PARTS = { cellar: 'Chapter one', chapter: 'Chapter two', gamebook: 'The gamebook' };

  /** What a save or a Continue link calls a passage. */
  setup.placeName = (passage) => {
    const part = Story.get(passage).tags.find((tag) => tag in PARTS);
    return part ? `${PARTS[part]}: ${passage}` : passage;
  };

  function nameOfSave() {
    const place = State.variables.place || 'The front page';
    const game = setup.haymaker.unfinished(place);
    return setup.placeName(place) + (game && game.kind === 'fight' ? `, turn ${game.turns + 1}` : '');
  }

  // The first page has nothing to keep, and saving it would replace the last visit.
  const hasBegun = () => State.turns > 1;

  function turnOnModern() {
    Config.saves.maxAutoSaves = 1;
    Config.saves.isAllowed = (type) => type !== Save.Type.Auto || hasBegun();
    Config.saves.descriptions = nameOfSave;
    const { auto } = Save.browser;
    return { exists: () => auto.has(0), load: (next) => auto.load(0).then(Engine.show).then(next), erase: auto.clear };
  }

  function turnOnOlder() {
    Config.saves.autosave = hasBegun;
    Config.passages.descriptions = nameOfSave;
    const { autosave } = Save;
    return { exists: autosave.has, load: (next) => autosave.load() && next(), erase: autosave.delete };
  }

  const autosave = Save.browser ? turnOnModern() : turnOnOlder();

  // Loaded at once and not on request, so that whichever link the reader takes first, their levels and games are kept.
  function loadLastVisit() {
    if (State.size > 1 || !autosave.exists()) return;
    autosave.load(() => State.passage === 'Start' || Engine.play('Start'));
  }

  // :storyready came with SugarCube 2.31.
  if (version.minor > 30) $(document).one(':storyready', loadLastVisit);
  else $(document).one(':passageend', () => window.setTimeout(loadLastVisit));
  $(document).on(':enginerestart', () => autosave.erase());
})();
