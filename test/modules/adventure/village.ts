/** A small game with every screen. */
export const VILLAGE_INIT = `:: StoryInit
<<set $gold to 40>>
<<item "potion" price 5 heal 7 most 6>>
<<item "fang" name "Wolf fang" price 8 about "Trappers pay well for these.">>
<<item "feast" price 9 heal 3 target "all-allies">>
<<item "key" name "Brass key">>
<<gear "sword" slot "hand" price 12 boost "power 2">>
<<gear "maul" slot "hand off-hand" price 15 boost "power 4, speed -1">>
<<gear "mail" slot "body" price 60 boost "armor 2" for "knight">>
<<maneuver "slash" damage "3 + power" type "steel">>
<<maneuver "cleave" damage "1d6 + power" target "all-foes" cooldown 2>>
<<class "knight" attacks "slash" grows "health 6, power 1" learns "2 cleave" points "2: power, armor">>
<<fighter "you" class "knight" health 24>>
<<fighter "mira" pronouns "she" health 18 attacks "slash" wears "sword">>
<<fighter "wolf" name "the wolf" pronouns "it" about "Lean and patient." health 50 damage 2 weak "steel fire" worth 20 drops "$gold 3, fang">>
<<fighter "bear" about "Never met.">>
<<party "you" "mira" bag "$bag" money "$gold" levels "20 * level">>
`;

export const village = (look = 'panel', more = ''): string => `${VILLAGE_INIT}
:: Start
<<shop "potion sword maul 1 mail" look "${look}">>
<<rest price 4 look "${look}">>
<<partysheet look "${look}">>
<<bestiary look "${look}">>
[[Forest]]

:: Forest
<<fight party vs "wolf" look "${look}" seed 1 win [[Start]] lose [[Start]]>>

${more}`;
