/** Makes the presses of a told run in a real browser, on the page that `--play` writes. */
import type { Page } from 'playwright-core';
import type { Run, Told } from '../../src/tools/playtest/run-record';

// This file does not import vitest, so that the benchmarks can use it too.

const PASSAGE = '.passage:not(.passage-out)';
/** The pack takes a quicker press in the same place for a double one. */
const BETWEEN_CLICKS_MS = 320;
/** It holds one for longer after an act, which may move another control under the pointer, and at a handover. */
const AFTER_ACT_MS = 520;
const AT_HANDOVER_MS = 820;
const PATIENCE_MS = 10_000;

/** The page's half: by `text`, `nth` or `skip`, one of the elements that match `selector`. It is text, as it runs there. */
const FIND = `({ selector, text, nth = 0, skip }) => {
  const labelOf = (each) => (each.querySelector(':scope > :is(b,a)') ?? each).textContent;
  return [...document.querySelectorAll(selector)].filter(
    (each) => !(skip && each.closest(skip)) && (text === undefined || labelOf(each).toLowerCase().includes(text.toLowerCase())),
  ).sort((a, b) => (text === undefined ? 0 : labelOf(a).length - labelOf(b).length))[nth];
}`;

interface Wanted {
  selector: string;
  text?: string;
  nth?: number;
  skip?: string;
}

export interface FollowOptions {
  /** With the real mouse, at a reader's quickest. Otherwise by `click()`, each after a frame has been painted. */
  byMouse?: boolean;
  /** What a handle's count leaves out. */
  skip?: string;
}

const NOT_COUNTED = '.haymaker,.hm-screen,.passage-out,[aria-haspopup="dialog"]';

/** Gives the passages that the browser showed, and the errors that it had on them. */
export async function followRun(page: Page, { told = [] }: Run, { byMouse, skip = NOT_COUNTED }: FollowOptions = {}) {
  await page.evaluate(`{
    const note = () => document.querySelectorAll('.error-view > .error').forEach((each) => followed.errors.push(each.textContent));
    window.followed = { visits: [...SugarCube.State.passages], errors: [], note };
    jQuery(document).on(':passageinit', (event) => (note(), followed.visits.push(event.passage.name ?? event.passage.title)));
  }`);
  const code = (wanted: Wanted) => `(${FIND})(${JSON.stringify(wanted)})`;
  const has = (wanted: Wanted) => page.evaluate<boolean>(`!!${code(wanted)}`);
  const find = async (wanted: Wanted) => {
    const found = await page
      .waitForFunction<Element>(code(wanted), undefined, { timeout: PATIENCE_MS })
      .catch(async () => {
        throw new Error(`There is no ${JSON.stringify(wanted)} in:\n${await page.innerText(PASSAGE)}`);
      });
    return found.asElement()!;
  };

  let pause = BETWEEN_CLICKS_MS;
  async function click(wanted: Wanted) {
    if (byMouse) {
      await page.waitForTimeout((await has({ selector: '[data-mode=handover]' })) ? AT_HANDOVER_MS : pause);
      pause = BETWEEN_CLICKS_MS;
      return (await find(wanted)).click({ timeout: PATIENCE_MS });
    }
    const script = `(async (found) => found && (found.click(), await new Promise(requestAnimationFrame), true))(${code(wanted)})`;
    if (!(await page.evaluate(script))) await find(wanted).then(() => page.evaluate(script));
  }

  const clickIfThere = async (wanted: Wanted) => (await has(wanted)) && click(wanted);
  const inFight = (selector: string, text?: string): Wanted => ({ selector: `${PASSAGE} .haymaker ${selector}`, text });

  async function move({ action, label, before = [] }: Extract<Told, { type: 'move' }>) {
    await clickIfThere(inFight('[data-action=take]'));
    if (action !== 'choose') {
      await click(inFight(`[data-action=${action}]`));
      return clickIfThere(inFight('[data-action=confirm]'));
    }
    for (const press of before) {
      const card = inFight(`.hm-card[data-seat="${press.seat}"] .hm-aim`);
      await click(press.seat !== undefined && (await has(card)) ? card : inFight('.hm-toggles button', press.label));
    }
    const button = '.haymaker-choices button:not([aria-disabled])';
    for (let nth = 0; byMouse && (await page.evaluate(`${code(inFight(button, label))}?.hidden`)); nth++)
      await click({ ...inFight('.hm-folds button'), nth });
    await click(inFight(button, label));
    // The computer may think between frames.
    await page.waitForFunction(`!document.querySelector('.haymaker')?.textContent.includes('thinking…')`);
  }

  async function act({ screen, link, act, id, member, user }: Extract<Told, { type: 'act' }>) {
    if (link) await click({ selector: 'a[aria-haspopup=dialog]', text: link });
    const members = await page.evaluate<string[]>('SugarCube.setup.haymaker.party()');
    const [own, row] = [`.hm-member[data-id="${member}"]`, `.hm-row[data-id="${id}"]`];
    const selectors: Record<string, string> = {
      rest: '[data-action^=rest]',
      spend: `${own} [data-action=raise]`,
      move: `${own} [data-action=up]`,
      'take-off': `${own} ${row} [data-action=take-off]`,
    };
    const selector = `.haymaker-${screen} ${selectors[act] ?? `${row} [data-action=${act}]`}`;
    const isForEach = /^(wear|use)$/.test(act) && (await has({ selector, nth: 1 }));
    if (user && (await has({ selector, nth: members.length }))) throw new Error(`Several members know ${id}.`);
    await click({ selector, nth: isForEach ? members.indexOf(member!) : 0, text: act === 'spend' ? id : undefined });
    pause = AFTER_ACT_MS;
    if (link) await page.evaluate('SugarCube.Dialog.close()');
  }

  let visits = 0;
  for (const step of told) {
    if (step.type === 'passage') visits++;
    if (step.type === 'passage' || step.type === 'text' || step.type === 'error') continue;
    // A passage may still be leading on to the next.
    await page.waitForFunction(`followed.visits.length >= ${visits}`, undefined, { timeout: PATIENCE_MS });
    if (step.type === 'wait') await page.waitForTimeout(step.ms);
    else if (step.type === 'move') await move(step);
    else if (step.type === 'act') await act(step);
    else {
      const wanted = { selector: step.handle.selector, nth: step.handle.index, skip };
      if (step.type === 'press' && step.key) {
        await (await find(wanted)).focus();
        await page.keyboard.press(step.key);
      } else if (step.type === 'press') await click(wanted);
      // A box may be hidden, with its label drawn in its place.
      else if (typeof step.value === 'boolean') await (await find(wanted)).evaluate((box: HTMLElement) => box.click());
      else
        await (
          await find(wanted)
        ).evaluate((field, value) => {
          Object.assign(field, { value });
          for (const type of ['input', 'change']) field.dispatchEvent(new Event(type, { bubbles: true }));
        }, step.value);
    }
  }
  await page.waitForFunction(`followed.visits.length >= ${visits}`, undefined, { timeout: PATIENCE_MS });
  return page.evaluate<{ visits: string[]; errors: string[] }>(
    '(followed.note(), { visits: followed.visits, errors: [...new Set(followed.errors)] })',
  );
}
