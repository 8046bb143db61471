import type { Starter } from './starter';

const passages = `:: StoryInit
/* A variable in quotes is bound: the fight reads and writes it. Try "haymaker odds --all" to see how hard each fight is. */
<<set $hp to 28, $gold to 0, $potions to 2>>

<<status "chill" damage 1 boost "speed -1" turns 3>>
<<status "flood" name "In flood" when "health <= max-health / 2" boost "power 2" grants "wave">>
<<gear "oilskin" boost "armor 1">>

<<maneuver "boathook" damage "1d8 + 1">>
<<maneuver "flare" damage "2d4" type "fire" target "all-foes" cost "mana 2">>
<<maneuver "potion" heal "2d6 + 2" cures "chill" supply "$potions">>
<<maneuver "lash" damage "1d6 + power">>
<<maneuver "wave" damage "2d6" target "all-foes" windup 1 cooldown 2>>

<<fighter "you" health "$hp" max-health 28 mana 4 attacks "boathook flare potion" has "oilskin">>
<<fighter "keeper" name "Odile" pronouns "she" health 18 damage "1d6">>
<<fighter "eel" name "the eel" pronouns "it" health 10 damage "1d4 + 1" inflicts "chill" chance 30 weak "fire" drops "$gold 1d4">>
<<fighter "river" name "the Old River" pronouns "he" health 60 attacks "lash" has "flood">>

<<interrupt "toll" when "river.health <= 15" show [[Hear him out|The toll]]>>

:: StoryCaption
$gold gold
<<fightercard "you">>

:: Start
<<set $hp to 28, $gold to 0, $potions to 2>>\\
No ferry has reached the far bank in a month. Odile, who keeps the landing, hands you a boathook.

"I'll row," she says. "You hit things."

[[Push off|The shallows]]

:: The shallows
<<fight "you" "keeper" vs "3 eel" win [[Midstream]] lose [[Ashore]] flee [[Ashore]]>>

:: Midstream
There are $gold coins in the bilge. Ahead, the water is standing up.

[[Row on|The deep]]

:: The deep
<<fight "you" "keeper" vs "river" interrupts "toll" result "$crossing" win [[The far bank]] lose [[Ashore]]
  assume "$hp to 22">>

:: The toll
"They used to throw me a coin," says the Old River. "That's all it ever was."

<<link "Throw him one" "The far bank">><<set $gold -= 1>><<endfight "win" reason "paid">><</link>>
[[Fight on|The deep]]

:: The far bank
<<if $crossing.reason is "paid">>A small wave sets the boat down on the shingle, very gently.\\
<<else>>The river lies flat and sullen. You have crossed it, this once.<</if>>

[[Play again|Start]]

:: Ashore
<<affect "you" heal "max-health">>\\
You end the night by Odile's stove, steaming. By morning you are mended.

[[Try again|The shallows]]
`;

const flavor = `:: Anyone hits [flavor hit]
?Actor <<agree "find">> a gap, and ?target <<agree "pay" target>> for it.

?Target <<agree "move" target>> a moment too late.

The boat rocks, and ?actor <<agree "make">> the most of it.

:: Anyone misses [flavor miss]
?Actor <<agree "hit">> nothing but water.

?Target <<agree "see" target>> it coming a long way off.

:: The flare catches [flavor hit fire]
Red light hisses across the water, and finds ?target.

?Target <<agree "flinch" target>> from the sparks.

:: The cold gets in [flavor gains chill]
The cold of the riverbed climbs into ?actors bones.

:: A wave is coming [flavor windup wave]
All round the boat, the water draws back.

:: An eel is beaten [flavor knockout on-eel]
?Target slides off the gunwale and is gone.
`;

/** A small RPG, which uses each part of a battle once. */
export const battleStarter: Starter = { passages, flavor };
