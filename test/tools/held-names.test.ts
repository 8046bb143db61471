import { expect, test } from 'vitest';
import { literalsAt } from '../../src/tools/story/literals';
import { expectMarked } from '../cli/marked';

test.each([
  ['"a">> "b"', ['a']],
  ['["a", \'b\'], $other to "c"', ['a', 'b']],
  ['("a", "b"); "c"', ['a', 'b']],
  ['"a"\nother = "b"', ['a']],
  ['either("a", ["b"])', ['a', 'b']],
  ['[...$party, "a"]', ['a']],
  ['$party.concat("a")', ['a']],
  ['["a", "b"].random()', ['a', 'b']],
  ['$mood is "x" ? "a" : "b"', ['a', 'b']],
  ['$foe || "a"', ['a']],
  ['"x" + $level', []],
  ['either("x", "y") + "z"', []],
  ['$table["x"]', []],
  ['setup.foeFor("x")', []],
  ['["x"].map(String)', []],
  ['$party.filter((id) => id !== "x")', []],
  ['{ id: "x" }', []],
])('%s may come to %j', (code, expected) => {
  expect(literalsAt(code, 0).map(({ text }) => text)).toEqual(expected);
});

test('a name that reaches a macro in a variable is checked where the story writes it', () =>
  expectMarked(`:: StoryInit
<<set $party to ["you"], $foe to "none", $worn to [], $moves to ["strike"], $next to "Start", $rules to "battle">>
<<gear "mail" boost "armor 1">>
<<fighter "you" has "$worn" attacks $moves>>
<<fighter "mira">><<fighter "rat">>
:: Road
<<run $party.push("mira")>>
<<run $party.push("typo")>> ⇐ warning: There is no fighter "typo".
<<set $party to ["you", "Mira",
  "mria"]>> ⇐ Did you mean "mira"?
[[On|Cellar][$foe to either("2 rat", "3 rta")]] ⇐ <<fight>> in "Cellar" may get it from $foe.
<<run $worn.pushUnique("mail", "mial")>> ⇐ Did you mean "mail"?
<<set $moves[1] to "smsh">> ⇐ Did you mean "smash"?
<<set $next to "Raod">> ⇐ Did you mean "Road"?
<<set $rules to "d02">> ⇐ Did you mean "d20"?
<<set $partyName to "The Fools", $party.motto to "Onward">><<if $foe is "ghost">><<run $party.delete("gone")>><</if>>
/* <<run $party.push("cut")>> */
<<ambush "rat">>
<<ambush "bat">> ⇐ There is no fighter "bat".
:: Cellar
<<fight $party vs $foe win $next rules $rules>>
:: Attic
<<fight "you" vs \`either("rat", "cat")\` assume "$foe to 'rat'" rules "d20" first "you">> ⇐ There is no fighter "cat".
:: Widgets [widget]
<<widget "ambush">><<fight "you" vs $args[0]>><</widget>>
:: Code [script]
// State.variables.party.push('cut');
setup.hire = () => State.variables.party.push('mirra'); ⇐ Did you mean "mira"?
`));

test('a name is let pass where the story makes fighters as it runs, unless it is a slip', () =>
  expectMarked(`:: StoryInit
<<set $party to ["you"]>><<fighter "you">><<fighter "rat">>
:: Inn
<<fighter $hired>>
<<run $party.push("bertram")>>
<<run $party.push("yuo")>> ⇐ Did you mean "you"?
<<fight $party vs "rat">>
`));
