import { describe, expect, test } from 'vitest';
import { buttons, enter, SURE_WIN } from './support';

const WIDGETS = `:: Widgets [widget]
<<widget "battle">><<fight "you" $args[0] win $args[1]>><</widget>>
<<widget "ambush">><<battle $args[0] \`$args[1]\`>><</widget>>
<<widget "keep">><<set _exit to $args[0]>><</widget>>`;
const LINK = '[[Go on|Victory][$won[$foes[0]] to true]]';
const init = `${SURE_WIN} <<fighter "tom">> <<set $foes to ["rat"], $won to {}>>`;

test.each([
  ['with nested brackets in its setter', `<<fight "you" "dinah" win ${LINK} lose [[Defeat]]>>`],
  ['passed through a widget', `<<battle "dinah" ${LINK}>>`],
  ['passed through two widgets', `<<ambush "dinah" ${LINK}>>`],
  ['kept in a variable', `<<keep ${LINK}>><<fight "you" "dinah" win _exit>>`],
  ['that is an image', '<<fight "you" "dinah" win [img[Go on|door.png][Victory][$won[$foes[0]] to true]]>>'],
])('a link %s labels the button, runs its setter and leads on', async (_, cellar) => {
  const page = await enter({ init, cellar, more: WIDGETS });
  page.playToEnd();
  expect(page.variables.won).toEqual({});
  page.click('Go on');
  expect([page.passage, page.variables.won, page.problems()]).toEqual(['Victory', { rat: true }, []]);
});

describe('after a reload in which the passage picks another foe and another link', () => {
  const picking = (first: string) =>
    `<<if sessionStorage.getItem("seen")>><<battle "tom" [[Other|Defeat]]>><<else>>${first}<</if>>`;
  async function reloaded(first: string) {
    const before = await enter({ init, cellar: picking(first), more: WIDGETS });
    before.choose();
    before.window.sessionStorage.setItem('seen', 'yes');
    const page = await before.reload();
    page.playToEnd();
    return page;
  }

  test('a link that came through widgets is whole', async () => {
    const page = await reloaded(`<<ambush "dinah" ${LINK}>>`);
    page.click('Go on');
    expect([page.passage, page.variables.won]).toEqual(['Victory', { rat: true }]);
  });

  test('a link that came in a variable keeps its text and its passage', async () => {
    const page = await reloaded(`<<set _exit to { text: 'Say "a|b" :]', link: "Victory" }>><<battle "dinah" _exit>>`);
    expect(buttons(page)).toContain('Say "a|b" :]');
    page.click('Say');
    expect(page.passage).toBe('Victory');
  });
});

test('a link in flavor keeps a setter with nested brackets', async () => {
  const page = await enter({ init, more: `:: Line [flavor opening]\n[[Stay|Help]] or ${LINK}` });
  page.click('Go on');
  expect([page.passage, page.variables.won]).toEqual(['Victory', { rat: true }]);
});

test('<<agree>> reads its arguments as the other macros do', async () => {
  const line = String.raw`<<agree "schl\u00e4gst" "schl\u00e4gt">> <<agree setup.verb>> <<agree ‘don’t’>>`;
  const page = await enter({ init: '<<set setup.verb to "grin">>', more: `:: Line [flavor opening]\n${line}` });
  expect(page.log()).toContain('schlägt grins doesn’t');
});
