document.documentElement.lang = 'en';

// The stylesheet lays the sidebar out as a strip, so there is nothing to stow.
Config.ui.stowBarInitially = false;

// The prose has curly apostrophes.
setup.haymaker.strings['flavor.owner'] = '{name}’s';

// Back would untick the box, and a resumed match would have nowhere to write.
$(document).on('change', '#checkbox-narrate', ({ target }) => State.metadata.set('narrate', target.checked));

/** Prints a value without reading it as markup. */
Macro.add('plaintext', {
  handler() {
    this.output.append(String(this.args[0]));
  },
});
