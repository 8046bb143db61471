import { play, type BuildOptions, type OpenOptions, type Page } from '../support/story';

interface Parts {
  /** The fight passage. */
  cellar?: string;
  init?: string;
  more?: string;
}

export const FIGHT = '<<fight "you" "dinah" seed 1 win [[Victory]] lose [[Defeat]]>>';

export const storyOf = ({ cellar = FIGHT, init = '', more = '' }: Parts = {}) => `
:: StoryInit
<<fighter "you">>
<<fighter "dinah" name "Dinah" pronouns "she">>
${init}

:: Start
[[Cellar]]

:: Cellar
${cellar}

:: Victory
Won. [[Cellar]]

:: Defeat
Lost. [[Cellar]]

:: Help
<<return>>

${more}`;

/** Opens a small story and walks into its fight. */
export async function enter(parts?: Parts, options?: BuildOptions & OpenOptions) {
  const page = await play(storyOf(parts), options);
  page.go('Cellar');
  return page;
}

/** A StoryInit line with which the reader is sure to win, in a few turns. */
export const SURE_WIN = '<<fighter "you" skill 60>>';

export const turns = (page: Page, count: number) => Array.from({ length: count }, () => page.choose(0));

export const snapshot = (page: Page) => ({
  meters: page.meters(),
  log: page.log(),
  choices: page.text('.haymaker-choices'),
});

export const buttons = (page: Page) =>
  [...page.document.querySelectorAll('.passage button')].map((button) => button.textContent);

export const health = (page: Page) => Object.values(page.meters());

/** Types into a field, found by name or else the first there is. */
export function type(page: Page, text: string, name?: string) {
  const field = page.document.querySelector<HTMLInputElement>(name ? `[name="${name}"]` : '.passage textarea')!;
  field.value = text;
  field.dispatchEvent(new page.window.Event('input', { bubbles: true }));
}

export function tick(page: Page, name: string, value = 'on') {
  page.document.querySelector<HTMLInputElement>(`[name="${name}"][value="${value}"]`)!.click();
}

/** Plays any fight or tournament on by its first choices and main buttons, until `done`. */
export function pressOn(page: Page, done: () => unknown) {
  for (let presses = 0; !done(); presses++) {
    if (presses > 3000) throw new Error(`It never finishes. ${page.problems()}`);
    (page.choices()[0] ?? page.document.querySelector<HTMLElement>('.passage .haymaker-primary')).click();
  }
}

/** Stands in for the system clipboard, which jsdom lacks. */
export function clipboardOf(page: Page) {
  const copied: string[] = [];
  Object.assign(page.window.navigator, { clipboard: { writeText: async (text: string) => copied.push(text) } });
  return copied;
}
