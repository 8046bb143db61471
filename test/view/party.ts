/** A party and its foes, with something of everything that a battle's screen shows. */
export const PARTY = `<<status "poison" damage "1d4" turns 3>><<gear "mail" boost "armor 1">>
<<maneuver "slash" damage "1d8 + 2">>
<<maneuver "fireball" damage "2d6" type "fire" target "all-foes" cost "mana 3">>
<<maneuver "potion" heal "2d6" uses 2>>
<<maneuver "bite" damage "1d4" inflicts "poison" chance 30>>
<<maneuver "hex" damage "2d6" windup 1>>
<<fighter "knight" name "You" pronouns "you" health 30 mana 6 attacks "slash fireball potion" has "mail">>
<<fighter "mira" pronouns "she" health 22 mana 3 attacks "slash fireball">>
<<fighter "aldous" name "Sir Aldous" health 26 damage "1d8">><<fighter "pip" health 18 damage "1d6">>
<<fighter "rat" name "the rat" pronouns "it" health 14 attacks "bite" weak "fire" drops "$gold 1d6">>
<<fighter "hag" name "the hag" pronouns "she" health 20 attacks "hex bite">>
<<set $gold to 0>>`;

export const FOUR_A_SIDE = '"knight" "mira" "aldous" "pip" vs "3 rat" "hag"';
