// "Use this in your story": hands the reader the pack that this page is running.
(() => {
  setup.fiveLines = [
    ':: StoryInit',
    '<<fighter "you">>',
    '<<fighter "dinah" pronouns "she">>',
    ':: Start',
    '<<fight "you" "dinah">>',
  ].join('\n');

  // This script shares an element with the pack. Written as a pattern, the markers cannot match themselves.
  const PACK = /\/\*! Haymaker \d[^]*?\/\*! end of Haymaker \*\//;

  const packText = () => `${PACK.exec($('#twine-user-script').text())[0]}\n`;
  const report = (message) => $('#pack-status').text(message);

  setup.copyPack = async () => {
    try {
      await window.navigator.clipboard.writeText(packText());
      report('Copied. Paste it into your Story JavaScript.');
    } catch {
      const box = $('<textarea readonly rows="4" aria-label="The pack" aria-live="off">').val(packText());
      report('This browser would not copy it. It is selected below, for you to copy.').append(box);
      box.trigger('focus').trigger('select');
    }
  };

  let address;
  setup.downloadPack = () => {
    address = address || window.URL.createObjectURL(new window.Blob([packText()], { type: 'text/javascript' }));
    Object.assign(document.createElement('a'), { href: address, download: 'haymaker.js' }).click();
    report('Look for haymaker.js in your downloads.');
  };
})();
