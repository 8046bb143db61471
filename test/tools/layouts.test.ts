import { test } from 'vitest';
import { expectMarked } from '../cli/marked';

test('check finds what is wrong with a layout, and passes one that is put together from pieces', () =>
  expectMarked(`:: StoryInit
<<fighter "you">><<fighter "rat">>
:: First
<<fight "you" vs "rat" layout "Good">>
<<fightpart "log">> ⇐ It works only in a layout.
:: Second
<<fight "you" vs "rat" layout [[Bad]]>>
:: Third
<<fight "you" "rat" layout "Mute">>
:: Good [hit]
<<if $wide>><<fightpart "foes">><<else>><<fightpart "foes" figures true>><</if>>
<<fightpart "card" "you">><<fightpart "card" "rat-2">>
<<include "Lower half">>
:: Lower half
<<menu>>
:: Widgets [widget]
<<widget "menu">><<fightpart "choices">><</widget>>
:: Bad
<<fightpart "choices">><<fightpart "log">>
<<fightpart "log">> ⇐ "log" is placed twice.
<<fightpart "stgae">> ⇐ Did you mean "stage"?
<<fightpart "card" "rta">> ⇐ Did you mean "rat"?
<<fight "you" "rat">> ⇐ A layout cannot start a fight.
:: Mute ⇐ The layout "Mute" has no choices
<<fightpart "log">>
:: Unused
<<fightpart "tools">> ⇐ It works only in a layout.
`));

test('a layout that does not exist is one mistake, with the nearest name', () =>
  expectMarked(`:: StoryInit
<<fighter "you">><<fighter "rat">>
:: Cellar
<<fight "you" vs "rat" layout "Mien">> ⇐ Did you mean "Mine"?
:: Mine
<<fightpart "choices">>
`));
