import type { Starter } from './starter';

const passages = `:: StoryInit
/* Define each fighter once, here. Try "haymaker odds you keeper" to see who is favoured. */
<<fighter "you">>
<<fighter "keeper" name "Odile" pronouns "she" skill 6 toughness 7 health 30>>

:: Start
The last ferry leaves at dusk, and your purse is at the bottom of the river.

Odile, who keeps the landing, looks you up and down. "Two coins," she says. "Or get past me."

[[Roll up your sleeves|The landing]]

:: The landing
<<fight "you" "keeper" scene "landing" win [[Aboard]] lose [[Ashore]]>>

:: Aboard
Odile sits on a coil of rope and laughs until it hurts. "Go on, then. Mind the step."

The ferry slides out into the dark, with you on it.

[[Play again|Start]]

:: Ashore
You watch the ferry's lantern shrink across the water. Odile drops a blanket on you.

"There's another at dawn," she says. "Same price."

[[Try again at dawn|The landing]]
`;

const flavor = `:: The fight begins [flavor opening in-landing]
Odile hangs her lantern on a post, well out of harm's way.

The ferryman takes out his pipe and settles down to watch.

:: Anyone hits [flavor hit]
?Actor <<agree "find">> a gap, and ?target <<agree "pay" target>> for it.

?Target <<agree "move" target>> a moment too late.

?Actor <<agree "feint">> high and <<agree "strike">> low. It works.

:: Anyone misses [flavor miss]
?Actor <<agree "commit">> too early, and ?target <<agree "be" target>> somewhere else.

?Target <<agree "see" target>> it coming a long way off.

?Actor <<agree "slip">> on the wet planks, and the chance is gone.

:: Odile's punch lands [flavor hit punch by-keeper]
Twenty years of hauling rope arrive at the end of Odile's arm.

"That's one coin," says Odile, shaking out her knuckles.

:: No room left [flavor cornered in-landing]
The wall of the boathouse is suddenly very close.

:: Odile wins [flavor knockout on-you in-landing]
The landing tilts, and you find yourself admiring the first stars.

:: Odile loses [flavor knockout on-keeper in-landing]
Odile goes down on one knee, thinks about it, and stays there.
`;

/** One fist fight, with two endings. */
export const brawlStarter: Starter = { passages, flavor };
