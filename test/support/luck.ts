/** A fight with no seed takes one from Math.random. Tests fix that, so that no run fails by bad luck. */

/** TEST_SEED deals every test other dice. */
const SEED = process.env.TEST_SEED ?? '';

/** Code that fixes a page's Math.random by the text that the expression `occasion` comes to. */
export const fixLuck = (occasion: string): string => `(() => {
  let state = [...(${JSON.stringify(SEED)} + ${occasion})].reduce((sum, c) => (sum * 31 + c.codePointAt(0)) | 0, 7);
  Math.random = () => {
    let word = (state = (state + 0x9e3779b9) | 0);
    word = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
    word = Math.imul(word ^ (word >>> 13), 0xc2b2ae35);
    return ((word ^ (word >>> 16)) >>> 0) / 2 ** 32;
  };
})()`;

/** Each load has other luck, or dice that a reload rolled again would pass for dice that it kept. */
export const withFixedLuck = (html: string): string =>
  html.replace('<head>', `<head><script>${fixLuck(`(window.name += '.')`)}</script>`);
