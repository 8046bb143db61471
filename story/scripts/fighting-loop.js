// The audio track "fighting-loop": eight model-written bars in E minor. As a file it would outweigh the rest of the
// story, so it is synthesised when the reader first comes to a passage tagged "music".
(() => {
  const RATE = 16000;
  const BEATS_A_MINUTE = 138;
  /** Samples in a sixteenth note. */
  const STEP = Math.round((RATE * 15) / BEATS_A_MINUTE);
  const LOW_E = 82.41;

  // A bar is sixteen steps. Numbers are semitones, "-" holds the note before, and "." rests.
  const ROOTS = [0, 0, -4, -2, 0, 0, -4, -5];
  const BASS = '0 . 0 12 . 0 7 . 0 . 0 12 . 7 0 7';
  const TUNE = [
    '0 - . 0 3 - 5 - 7 - - - 5 - 3 -',
    '5 - 6 5 3 - 0 - - - . . -2 - 0 -',
    '3 - . 3 8 - 7 - 3 - - - 0 - 3 -',
    '5 - - 2 - - -2 - 2 - 5 - 10 - - -',
    '12 - . 12 10 - 7 - 10 - 12 - - - 7 -',
    '15 - 14 - 12 - 10 - 12 - - - . . 7 10',
    '12 - - 8 - - 3 - 8 - 12 - 15 - 12 -',
    '14 - - 11 - - 7 - 11 - - - 2 - -1 -',
  ];
  const DRUMS = 'k.h.s.hkk.k.s.hh';
  const FILL = 'k.h.s.hkk.sss.ss';

  const sine = (turns) => Math.sin(2 * Math.PI * turns);
  const noise = () => Math.random() * 2 - 1;

  // Each voice gives its level at a time, in seconds from the start of the note.
  const bass = (pitch) => (t) => 0.3 * Math.exp(-7 * t) * sine(pitch * t + 0.35 * Math.exp(-12 * t) * sine(pitch * t));
  const horn = (pitch) => (t) =>
    0.2 * Math.exp(-2 * t) * sine(pitch * t + 0.3 * sine(pitch * t) + 0.4 * t * sine(6 * t));
  const KIT = {
    k: (t) => 0.45 * Math.exp(-16 * t) * sine(50 * t - 3.5 * Math.exp(-35 * t)),
    s: (t) => Math.exp(-22 * t) * (0.22 * noise() + 0.14 * sine(190 * t)),
    h: (t) => 0.08 * Math.exp(-70 * t) * noise(),
  };

  function compose() {
    const mix = new Float32Array(TUNE.length * 16 * STEP);

    function sound(voice, step, steps) {
      const length = steps * STEP;
      for (let sample = 0; sample < length; sample++) {
        // Fading at each end prevents a click, and a tail past the last bar wraps round to the first.
        const fade = Math.min(1, sample / 30, (length - sample) / 200);
        mix[(step * STEP + sample) % mix.length] += fade * voice(sample / RATE);
      }
    }

    function phrase(instrument, notes, start, key) {
      notes.split(' ').forEach((note, step, all) => {
        if (note === '-' || note === '.') return;
        let steps = 1;
        while (all[step + steps] === '-') steps++;
        sound(instrument(LOW_E * 2 ** ((key + Number(note)) / 12)), start + step, steps);
      });
    }

    TUNE.forEach((notes, bar) => {
      phrase(bass, BASS, bar * 16, ROOTS[bar]);
      phrase(horn, notes, bar * 16, 24);
      [...(bar % 4 === 3 ? FILL : DRUMS)].forEach((drum, step) => KIT[drum] && sound(KIT[drum], bar * 16 + step, 2));
    });
    return mix;
  }

  /** A 16-bit mono WAV file, as a data URL. */
  function toWav(mix) {
    const short = (value) => String.fromCharCode(value & 255, (value >> 8) & 255);
    const long = (value) => short(value) + short(value >> 16);
    const chunk = (name, body) => name + long(body.length) + body;
    const format = short(1) + short(1) + long(RATE) + long(RATE * 2) + short(2) + short(16);
    const samples = Array.from(mix, (level) => short(Math.tanh(level) * 24000)).join('');
    const file = chunk('RIFF', `WAVE${chunk('fmt ', format)}${chunk('data', samples)}`);
    return `data:audio/wav;base64,${window.btoa(file)}`;
  }

  // Until then a moment of silence holds its name, so that `haymaker check` finds the track.
  SimpleAudio.tracks.add('fighting-loop', toWav(new Float32Array(STEP)));

  $(document).on(':passagestart.fighting-loop', () => {
    if (!Story.get(State.passage).tags.includes('music')) return;
    $(document).off('.fighting-loop');
    SimpleAudio.tracks.add('fighting-loop', toWav(compose()));
  });
})();
