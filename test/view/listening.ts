/** Whatever reaches the speakers is written to a buffer instead, and each track that is played is counted. SugarCube also plays an empty one, as a trial. */
export const LISTEN = `{
  const offline = new OfflineAudioContext(1, 3 * 44100, 44100);
  offline.resume = async () => {};
  window.AudioContext = function () { return offline; };
  window.tracks = new Set();
  HTMLMediaElement.prototype.play = async function () { if (this.querySelector("source")) tracks.add(this); };
  window.loudest = async () => (await offline.startRendering()).getChannelData(0).reduce((most, each) => Math.max(most, each));
}`;
