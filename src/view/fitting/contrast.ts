/** Panels and dimmed text cost some contrast. A story with less than this has none to spare. */
const AMPLE_CONTRAST = 9;
/** The luminance that is as far from black as from white. */
const MIDDLE = 0.18;

/** Red, green, blue and alpha, from 0 to 255. A canvas reads a colour in any notation. */
function channelsOf(colours: string[]): number[] {
  const canvas = document.createElement('canvas').getContext('2d', { willReadFrequently: true });
  if (!canvas) return [];
  for (const colour of colours) {
    canvas.fillStyle = colour;
    canvas.fillRect(0, 0, 1, 1);
  }
  return [...canvas.getImageData(0, 0, 1, 1).data];
}

function luminanceOf(colours: string[]): number {
  const [red, green, blue] = channelsOf(colours).map((channel) => (channel / 255) ** 2.2);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** Whether the page is light or dark, and whether the fight needs a backing of its own to be read on it. */
export function measureContrast(root: HTMLElement): { 'data-tone': 'light' | 'dark'; 'data-faint': boolean } {
  const layers: string[] = [];
  for (let box: HTMLElement | null = root; box; box = box.parentElement)
    layers.unshift(getComputedStyle(box).backgroundColor);
  const text = luminanceOf([getComputedStyle(root).color]);
  const background = luminanceOf(['#fff', ...layers]);
  const contrast = (Math.max(text, background) + 0.05) / (Math.min(text, background) + 0.05);
  // With so little between them, the real background is a picture, and the text says what it is like.
  const isLight = contrast < 2 ? text < MIDDLE : text < background;
  return { 'data-tone': isLight ? 'light' : 'dark', 'data-faint': contrast < AMPLE_CONTRAST };
}
