// A setting changes how the regulars look. They keep their ids, and so their levels and the Prize.
(() => {
  const POWERS = ['Double', 'Reroll', 'Hinder', 'Surge', 'Disarm', 'Heal'];
  const costumeOf = (id) => `${id}-${setup.haymaker.setting()}`;

  setup.dressRegulars = () => {
    for (const id of ['bram', 'vesper', 'ovid']) {
      const costume = setup.haymaker.fighter(costumeOf(id));
      const { name, portrait, weapons, style } = costume;
      const looks = { name, portrait, weapons, style };
      for (const power of POWERS) {
        const option = `${power.toLowerCase()}-name`;
        looks[option] = costume[option] || power;
      }
      setup.haymaker.fighter(id, looks);
    }
  };

  /** A regular's id. A save from the first edition may hold a game against the costume itself, which plays on. */
  setup.regular = (id = 'bram') => {
    const game = setup.haymaker.unfinished(State.passage);
    return game && game.fighters.includes(costumeOf(id)) ? costumeOf(id) : id;
  };
})();
