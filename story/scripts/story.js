document.documentElement.lang = 'en';

// The stylesheet lays the sidebar out as a strip, so there is nothing to stow.
Config.ui.stowBarInitially = false;

/** The id of a regular as they are in the setting that was voted for. */
setup.regular = (id = 'bram') => {
  const setting = setup.haymaker.setting();
  return setting ? `${id}-${setting}` : id;
};

/** Prints a value without reading it as markup. */
Macro.add('plaintext', {
  handler() {
    this.output.append(String(this.args[0]));
  },
});
