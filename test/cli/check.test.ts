import { describe, expect, test } from 'vitest';
import { check, expectMarked, HEAD } from './marked';

const CAST = ':: StoryInit\n<<fighter "you">>\n<<fighter "dinah" pronouns "she">>\n';

describe('flavor', () => {
  test('slips in tags are named with the nearest tag, and the writer’s own tags are left alone', () =>
    expectMarked(`${CAST}
:: Cellar
<<fight "you" "dinah" scene "cellar">>
:: A [flavor hit knfe] ⇐ Did you mean "knife"?
x
:: B [flavor hti] ⇐ Did you mean "hit"? ⇐ Add a moment tag
x
:: C [flavor hit by-dina in-celar rules-brwl setting-est] ⇐ "by-dinah" ⇐ "in-cellar" ⇐ "rules-brawl" ⇐ "setting-east"
x
:: D [flavor hit dinah] ⇐ "by-dinah"
x
:: E [flavr hit] ⇐ Did you mean "flavor"?
x
:: F [flavor, hit] ⇐ not commas
x
:: G [flavor hit knife all-out] ⇐ warning: This never shows
x
:: H [flavor opening knife] ⇐ warning: This never shows: "knife"
x
:: I [flavor miss heavy] ⇐ warning: This never shows: "heavy"
x
:: J [flavor hit] ⇐ warning: This flavor passage is empty
:: Fine [Flavour HIT by-Dinah dinah draft chapter-2 nobr whole topic-blood in-bridge]
x
:: Ordinary [favor]
x
:: A ⇐ already a passage named "A"`));

  test('each faulty variant is reported at its own line', () =>
    expectMarked(`${CAST}
:: Cellar
<<fight "you" "dinah">>
:: A [flavor hit]
Fine.

It is
?actor's turn. ⇐ Write ?actors,

?Acter falls, ?target--and all. ⇐ Did you mean ?Actor?

Two lines,
<<if true>>never closed. ⇐ closing tag

<<if false>><<nope>><</if>> ⇐ <<nope>> does not exist

<<agre "go">> ⇐ Did you mean <<agree>>?

<<agree "swings">> ⇐ as it would follow "you"

<<timed 1s>>x<</timed>> ⇐ cannot run

[img[Nothing]] ⇐ no passage "Nothing"

?Actor swings. ⇐ warning: "?Actor swings"

It lands, and ?actor is glad. ⇐ warning: "?actor is" would read "you is"

The blow at ?target lands.

[[Go|Start][$x to 1]] ⇐ warning: A line is saved

/* ?actor's */ """?actor's""" What?No. <<if $later.on>>x<</if>><<= _exchange.attack.length>> ?attack <<goto "Start">>
:: B [flavor opening rules-brawl]
?attack ⇐ no value at this moment`));
});

describe('macros', () => {
  test('each call is checked at its own line, and a faulty definition is reported once', () =>
    expectMarked(`:: StoryInit
<<fighter "you">>
<<fighter "dinah" helth 40>> ⇐ Did you mean "health"?
<<fighter "tom" attacks "knif">> ⇐ Did you mean "knife"?
<<fighter "early" like "late">> ⇐ no fighter "late"
<<fighter "late" tactics "shrwd">> ⇐ Did you mean "shrewd"?
<<maneuver "axe" kind "attack" damage "2d">> ⇐ damage
<<fighter "wall" toughness 900 attacks "punch">><<fighter "sage" tactics "perfect">>
<<fighter "face" portrait "Nobody">> ⇐ no image passage
<<fighter "text" sprite "StoryInit">> ⇐ no image passage "StoryInit"
<<fighter "loud" damage 1 sound "twang">> ⇐ no audio track "twang"
<<maneuver "quick" damage 1 pace "fast">> ⇐ It is an option of <<fight>>
<<fighter "body" sprite "Nobody">> ⇐ sprite: There is no image passage
:: Far away
<<fight "you" "dinah">><<fight "you" "tom">>
<<fight "you" "dina">> ⇐ Did you mean "dinah"?
<<if $x>><<haymaker-fight "you" "dinah" win [[start]]>><</if>> ⇐ Did you mean "Start"?
<<fight "you" "sage" rules "stances">> ⇐ no tactics "perfect"
<<fight "wall" "wall">> ⇐ warning: <<fight>>
<<fight "you" "dinah" backdrop "Nowhere">> ⇐ backdrop: There is no image passage
<<fight "you" "dinah" music "hum">> ⇐ warning: <<fight>>: There is no audio track
<<fight "you" $foe wn "Start">> ⇐ Did you mean "win"?
<<fight "yuo" $foe>> ⇐ Did you mean "you"?
<<maneuver "kik" bonus 1>> ⇐ Did you mean "kick"?
<<tournament "you" "dinah" "nobody">> ⇐ no fighter "nobody"
<<prematch "you" "ghost">> ⇐ no fighter "ghost"
<<createfighter "hero" next "Nowhere">> ⇐ no passage "Nowhere"
<<settingvote humans 0>> ⇐ humans
<<fihgt "you" "dinah">> ⇐ Did you mean <<fight>>?
[[On->Strat]] ⇐ Did you mean "Start"?`));

  test('what is known only in play raises no alarm', () =>
    expectMarked(`${CAST}
:: Fights
<<fight "you" $foe first "dinah" win $next lose [[Go|$back]] seed \`turns() + 1\` room _size>>
<<fight $pair>><<fight "you" "dinah" "ogre" rules $rules>><<fight "hero" "twin" win [[Go|Start][$x to 1]]>>
<<if $hard>><<fighter "dinah" tactics "perfect">><</if>><<fight "you" "dinah" rules "stances">>
/* <<fight "no">> */ <!-- <<fight>> --> """<<fight>>""" {{{<<fight>> [[no]]}}} <nowiki><<fight>></nowiki>
<<set $text to '<<fight "no">>', $grid to [[1, 2]]>><<script>>const a = '<<fight>>', b = [[1]];<</script>>
[[$back]] [[Back|previous()]] [[Site|https://example.com]] [[Start<-Home]] [[Go|Start][$x to 1]]
:: Later
<<fighter "twin" like "ogre">><<createfighter "hero" next [[Fights]]>>
:: Later still
<<fighter "ogre" skill $party.level attacks "club">>
<<maneuver "club" kind "attack" damage $dice when $bag.club>>
:: Notes [Twine.private]
<<fight "no">>
:: A [flavor hit club by-ogre on-hero]
x`));

  test("a story's own <<fight>> is its own, and ids made by a widget are trusted unless they look like slips", () =>
    expectMarked(`${CAST}
:: Widgets [widget]
<<widget "fight">><<fighter $args[0]>><</widget>>
:: Pit
<<fight "rat" 12 gently>>
<<haymaker-fight "you" "rat">>
<<haymaker-fight "you" "dinha">> ⇐ Did you mean "dinah"?
:: A [flavor hit by-rat]
x`));

  test('an error as the story starts is reported', () =>
    expectMarked(`:: Code [script] ⇐ mistake: As the story starts: broken
throw new Error('broken');
:: StoryInit
<<set $a to 1>>
<<set $b to nothing.there>> ⇐ nothing is not defined`));
});

test('coverage puts first what is met most with the least prose, the same on every run', async () => {
  const twee = `${HEAD}${CAST}:: Cellar\n<<fight "you" "dinah" first "you" scene "pit">>\n:: A [flavor hit miss absorbed]\n${'abcdefghij'.split('').join('\n\n')}`;
  const { coverage, bare } = await check(twee);
  expect(coverage[0]).toEqual({ rules: 'brawl', tags: 'opening by-you in-pit', times: 1, variants: 0 });
  expect(coverage.find(({ tags }) => tags === 'hit knife block by-dinah in-pit')?.variants).toBe(10);
  expect(bare.brawl.sort()).toEqual(['cornered', 'knockout', 'opening', 'surrender']);
  expect((await check(twee)).coverage).toEqual(coverage);
});

describe('a beginner’s slips', () => {
  test('a passage that was meant for the fight, but never reaches it, gets a warning', () =>
    expectMarked(`${CAST}
:: Untagged [hit by-dinah] ⇐ warning: Nothing leads to this passage
x
:: Round (flavor hit) ⇐ square brackets
x
:: Below ⇐ square brackets
[flavor hit]
:: Joined [flavor-hit] ⇐ read as one tag
x
 :: Indented [flavor miss] ⇐ shown as text in "Joined"
: One colon [flavor miss] ⇐ shown as text in "Joined"
:: Story Init ⇐ Name it StoryInit
:: Prologue [opening]
[[Prologue]]
{{{
 :: Quoted [flavor miss]
}}}
:: Rumours [flavor-text]`));

  test('a macro of ours with a bracket missing, or a closing tag, is a mistake', () =>
    expectMarked(`${CAST}
:: Cellar
<fighter "rat">> ⇐ Write <<fighter …>>
<</fight>> ⇐ <<fight>> has no closing tag
<<fight "you" "dinah"> ⇐ mistake: This is not read as a macro. Write <<fight …>>
<< maneuver "kick" push 1>> ⇐ Write <<maneuver …>>
/* <fight "you"> */ <<set $tip to '<fight "you">'>>`));
});
