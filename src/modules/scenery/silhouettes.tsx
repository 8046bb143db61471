/** The built-in figures. Each faces right, and stands at the foot of a square of 100. */
import { Component, h, type VNode } from 'preact';

/**
 * Layers from back to front, parted by `|`. A layer is a tone, then the width of its line or nothing for a fill, then
 * a path. The tones are `s` for shade, `b` for body, `l` for light and `k` for ink.
 */
export const SILHOUETTES: Readonly<Record<string, string>> = {
  person:
    's8M46 58l-6 19-11 17M45 33l-12 12 4 11|sM24 92l10 3 4 5H23z|b9M51 58l11 17-1 19|bM57 93h8l8 7H57zM40 29q10-6 19 0l-2 22 4 14-23-1 4-14z|b7M56 33l9 14 11-7|b9M77 39h0|bM44 15a8 9 0 1 1 16 2l1 3-2 1q-1 5-6 4v4h-7z|sM42 20Q38 5 52 5q9 0 10 8l-11 0-3 8z|l3M42 52h15M45 27q6 4 11 1|lM46 26q-10-4-19 3 9 2 18 0z|k2M57 16h0',
  knight:
    'sM41 28Q22 45 14 86l10-4 6 7 16-14zM50 8Q42-4 28 6q-4 6-9 8 12 4 19-3l7 3z|s9M45 60l-4 18-8 16|b10M52 60l10 16-1 17|sM28 93h10l5 7H27z|bM56 92h9l9 8H56zM38 30q11-6 22 0l-3 22 5 15H36l5-15zM42 14q0-8 9-8t10 9l2 7-6 5H42z|k2M53 16h8|b8M56 34l10 14 9-3|lM74 39l10-31 6-7 1 9-11 31z|l3M69 37l15 6M77 41l-3 10|lM29 37l15-5 15 5q1 24-15 33-16-9-15-33z|sM32 39l12-4 12 4q0 19-12 27-12-8-12-27z|l3M44 42v17m-7-11h14',
  mage: 'sM40 34Q22 62 14 99h30z|l3M76 99l2-73|bM41 33h16q1 36 10 67H27q10-30 14-67zM52 35l12 11 11 1-1 7-8 14-17-18z|kM43 22h17l-1 12H44z|lM39 32q10 5 22 0l1 5q-10 8-18 3l-6 12-4-5z|bM28 26l12-7 2-9-12 1Q42-4 51 3l7 15 13 3q-20 7-43 5z|s3M42 19l14-1M41 59l15 1M48 62l-3 36|l3M56 28h0m-6 0h0|l7M77 50h0|b2M78 25q-11-6-7-16m7 16q11-5 8-15|l10M78 13h0',
  beast:
    's6M34 68l5 14-4 15h5M66 68l10 13 4 16h5|sM22 55Q4 54 1 80q5-3 7-7l1 7q4-14 14-16z|bM16 60q3-13 22-11l8-4-2-4 9 1-1-6 9 2 2-6 7 3 2-12 7 12 6 3 3 5 11 5-2 5-12 1 9 7-3 3-13-5-3 10-3-2-5 9q-14 2-27-7L30 76l-8 8-2 11 6 2v3H14V82l6-8z|b7M62 68l-2 16 2 13h5|lM81 42l6 3-5 1zM87 54l2 5 2-5zm6 0l1 4 2-4zM76 60l1 9-3-2-5 9q-1-9 7-16z',
  rat: 'l3M22 86Q0 86 4 68t-2-22|s4M66 86l7 11h6|sM70 62a7 8 0 1 1 10 0z|bM15 84q0-30 30-30 13 0 22 7 13-1 31 17-5 8-22 8-8 7-22 7l-22 3q-17 0-17-12z|b15M65 57h0|l8M65 57h0|s2M28 72q17-2 14 16|b5M34 92l-3 5h13M60 88l1 9h7|k4M81 70h0|l5M97 78h0|lM88 83l2 7 3-8z|l1M90 78l-9 8m8-9l-12 3',
  bird: 'sM56 50Q54 22 78 4l-1 12 5-3-4 13 5-1-7 12 3 1-12 16z|l3M52 72l4 14 8 3m-8-3l2 8m-2-8l-5 6M60 68l8 11 8 1m-8-1l3 8|bM4 84l30-22 4-14h24 6-11 17-9 7 2 7 9l-8 7q-5 20-36 20L22 92l1-8-10 5 3-7zM58 54Q56 22 36 16L4 6l11 13-11-1 14 12-10 1 15 9-8 3 14 5-5 4 14 10z|lM84 42q14 2 13 15-6-7-17-6z|s2M28 26l18 10M28 37l18 7M34 48l13 3|k3M78 45h0',
  serpent:
    's12M30 80q20-8 42 0|sM16 88Q2 84 6 64q3 14 16 18z|b14M20 86q0 7 28 7t32-8|b14M34 78q32 2 18-22T42 26|s2M24 82q22 9 46-1|sM44 14Q22 26 38 50l14 4q12-18 6-34z|b13M56 66q0-7-7-14T44 25|bM38 24Q40 6 60 8l18 8-1 5-17 3 14 8-3 4-23-6z|l4M51 33q-1 9 6 16t5 17|lM70 22l2 8 3-9zM59 13l7 3-6 1z|l1M64 27l20 1 5-4m-5 4l5 4|l2M32 97q18 3 36-1',
  spider:
    's3M58 68L76 38l16 20 2 28M54 70L64 48l14 22 2 26M50 70L38 50 22 72l-2 24|b40M29 54h0|b22M60 68h0|b14M73 71h0|lM22 42l14 2-6 8 5 9-14-2 6-8z|b4M62 66l22-18 12 26 2 23M62 74l18 10 2 14M58 74l-6 10 2 14M54 72L36 80l-4 18M52 70L12 74 3 97|l3M77 77q5 4 1 9M72 67h0m6 1h0|l2M75 72h0m-6-1h0',
  ooze: 'sM2 98q4-8 16-7h64q14-1 16 7z|bM8 96q8-6 8-20 0-34 26-40 6-2 6-9 10 3 12 11 22 8 24 36 0 14 8 20-2 6-14 4-6 4-16 1-16 3-26-1-22 4-28-2z|b7M36 22h0M88 52h0|l4M26 66q2-15 13-20|l13M56 60h0|l10M73 61h0|k5M58 61h0m17 1h0|kM48 75q16 6 29 0-2 14-11 13l-2-6-4 6q-10-2-12-13z|s6M30 82h0m9 7h0',
  skeleton:
    'sM38 55h20l3 16-7-4-5 9-4-9-8 4z|l3M49 26l-2 28M40 32h18M39 38q9 4 19 0M40 44q8 4 16 0M43 50h10M44 60l-4 18-8 19h7M54 60l9 17-2 20h8M58 32l7 15 11-1M40 32l-9 12 2 10|l6M40 78h0m23-1h0|lM40 14q0-12 12-12t11 13l-3 4v7H48v-5q-8-1-8-7z|k5M52 13h0|k4M60 13h0|k1M52 22v4m3-4v4m3-4v4|bM74 42q10-14 8-36 14 18-2 38z|b3M71 41l12 5m-7-2l-3 8|b22M30 54h0|s14M30 54h0|l5M30 54h0',
  giant:
    's13M38 66l-5 14-3 13h4M66 32l11 17 7-3|lM79 56l3-26-2-20q7-12 16 0l-5 21-6 26z|b15M52 66l8 13-1 14h7|bM20 34q4-18 28-18 20 2 20 22 4 14-4 26H30q-8-14-10-30z|sM29 58q18 6 37-1l1 14-9-2-7 11-8-9-15 2z|b14M26 32L14 50l4 16|b17M19 68h0|b11M82 47h0|s21M57 19h0|bM48 14q2-10 12-9t9 11l2 10q-8 7-18 1z|k2M60 13l7 2M59 23h9|lM61 24l1-6 3 6zM51 11q-7-3-6-10 4 5 10 5z|s2M34 36q-2 8-7 14M44 42q8 4 15 0',
  dragon:
    'sM52 54Q46 24 58 2l4 22 8 16zM60 78l10 8 2 10 7 4H66l-2-9-10-5z|bM26 70Q8 80 6 62l4 1L2 50 0 66q2 26 28 20l-3 9v5h18l-7-5 6-9 12-1 1 15h13l-6-5 1-13q16-10 11-30-2-8 1-13l7 2 11 7 2-3-10-8 13-1-1-6-12-5q-6-6-14-1-12 10-8 28-2 6-14 6-18 0-25 13z|sM50 60L38 12 2 30q12 2 12 12 11 0 13 12 9-1 11 10z|b3M50 60L38 12 2 30M38 12L14 42M38 12L27 54|lM73 26L62 10l16 12zM80 22L73 7l11 16zM83 26l6 3-5 1zM92 35l1 4 2-4zM74 46q6 26-12 36l-14 2q24-10 26-38z',
};

const TONES: Readonly<Record<string, string>> = {
  s: 'color-mix(in srgb,var(--tint) 58%,#112)',
  b: 'var(--tint)',
  l: 'color-mix(in srgb,var(--tint) 18%,#fff)',
  k: '#112',
};

function layerOf(layer: string): VNode {
  const start = layer.indexOf('M');
  const width = layer.slice(1, start);
  const tone = TONES[layer[0]];
  return <path d={layer.slice(start)} style={width ? `stroke:${tone};stroke-width:${width}` : `fill:${tone}`} />;
}

export class Silhouette extends Component<{ name: string }> {
  override shouldComponentUpdate({ name }: { name: string }): boolean {
    return name !== this.props.name;
  }

  render(): VNode {
    const { name } = this.props;
    return (
      <svg viewBox="0 0 100 100" data-figure={name}>
        {SILHOUETTES[name]?.split('|').map(layerOf)}
      </svg>
    );
  }
}
