import type { Starter } from './starter';

const passages = `:: StoryInit
/* A variable in quotes is bound: the fight reads and writes it. Try "haymaker odds --all" to see how hard each fight is. */
<<set $skill to 8, $stamina to 18, $luck to 9>>
<<fighter "you" skill "$skill" stamina "$stamina" max-stamina 18 luck "$luck" max-luck 9>>
<<fighter "hound" name "the hound" pronouns "it" skill 7 stamina 6>>
<<fighter "keeper" name "the toll-keeper" pronouns "she" skill 8 stamina 10>>

:: StoryCaption
<<fightercard "you">>

:: Start
<<set $stamina to 18, $luck to 9>>\\
You carry a letter that must cross the river tonight, and you have no coin for the bridge.

To wade the ford, [[turn to 2|2]]. To go through the toll-keeper's yard, [[turn to 3|3]].

:: 2
The current takes hold of your knees.

<<skillcheck "you" test "2d6 <= luck" cost "luck 1" name "Test your Luck" pass [[Turn to 6|6]] fail [[Turn to 4|4]]>>

:: 3
Two hounds come out from under the cart. Fight them one at a time.

<<fight "you" vs "2 hound" rules "gamebook" look "prose" win [[Turn to 5|5]] lose [[Turn to 7|7]] flee [[Turn to 2|2]]>>

:: 4
<<affect "you" damage 3>>\\
The river rolls you over the stones, and leaves you at the foot of the bridge. Lose 3 Stamina.

<<if $stamina gt 0>>[[Turn to 5|5]]<<else>>[[Turn to 7|7]]<</if>>.

:: 5
The toll-keeper lifts the bar off its hooks, and weighs it in her hands.

<<fight "you" vs "keeper" rules "gamebook" look "prose" win [[Turn to 6|6]] lose [[Turn to 7|7]] assume "$stamina to 14">>

:: 6
You climb the far bank with $stamina Stamina, and the letter still dry.

[[Play again|Start]]

:: 7
The letter will not cross tonight. Your adventure ends here.

[[Play again|Start]]
`;

const flavor = `:: Anyone wounds [flavor hit]
?Actor <<agree "find">> a gap, and ?target <<agree "pay" target>> for it.

?Target <<agree "move" target>> a moment too late.

?Actor <<agree "go">> in low. It works.

:: A hound bites [flavor hit by-hound]
Teeth close on your sleeve, and on what is in it.

:: The bar comes down [flavor hit by-keeper]
"That's one coin," she says.

The bar comes round like a gate in a gale.

:: A hound is beaten [flavor knockout on-hound]
?Target backs under the cart, and stays there.
`;

/** A few numbered sections, with Skill, Stamina and Luck. */
export const gamebookStarter: Starter = { passages, flavor };
