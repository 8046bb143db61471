import { describe, expect, it } from 'vitest';
import { enter, snapshot } from '../../macros/support';
import type { Page } from '../../support/story';

const fight = (init = '', rest = '') =>
  enter({ init, cellar: `<<fight "you" "dinah" ${rest} rules "stances" seed 1 win [[Victory]] lose [[Defeat]]>>` });

const markup = (page: Page) => page.document.querySelector('.haymaker')!.outerHTML;
const maximums = (page: Page) =>
  [...page.document.querySelectorAll('[role="meter"]')].map((meter) => Number(meter.getAttribute('aria-valuemax')));

/** Tactics that always make this pick. */
const always = (pick: string) =>
  `<<run setup.haymaker.addTactics("stances", "fixed", { weigh: (view, options) => options.map((option) => +(option === "${pick}")) })>>
<<fighter "dinah" tactics "fixed">>`;

function rollAndPause(page: Page) {
  page.click('Reroll');
  page.choose('Careful');
}

describe('a stance duel in a story', () => {
  it('plays a plain round in one click, with a built-in line', async () => {
    const page = await fight(always('careful 0'));
    page.choose('All-Out');
    expect(page.log()).toContain("Caution is no match for a charge. Your All-Out beats Dinah's Careful for 2.");
    expect(page.text()).toContain('Round 2');
    expect(page.problems()).toEqual([]);
  });

  it('has a built-in line for each power', async () => {
    const page = await fight(`${always('careful 0')}<<fighter "you" ep 6>><<fighter "dinah" weapons "one" hp 20>>`);
    page.choose('Defend');
    const powers = ['Double', 'Reroll', 'Hinder', 'Surge', 'Disarm', 'Heal'];
    for (const power of powers) {
      page.click(power);
      page.choose('All-Out');
      if (power === 'Reroll') page.choose('Reroll');
    }
    const effects = [...page.log().matchAll(/You use (\w+)\. ([A-Z][a-z ]+\.)/g)];
    expect(effects.map(([, power]) => power)).toEqual(powers);
    expect(new Set(effects.map(([, , effect]) => effect)).size).toBe(6);
  });

  it('puts nothing of the opponent’s pick or die in the page before the reveal', async () => {
    const pages = [await fight(always('defend 0')), await fight(always('all-out 0 double surge'))];
    pages.forEach(rollAndPause);
    expect(pages[0].text()).toMatch(/your die shows \d/);
    expect(markup(pages[0])).toBe(markup(pages[1]));
    pages[1].choose('Keep');
    expect(pages[1].log()).toMatch(/Dinah uses Double.*Dinah uses Surge.*Dinah's All-Out/);
  });

  it('gives no new die for a reload between the roll and the Reroll', async () => {
    const [twin, before] = [await fight(), await fight()];
    [twin, before].forEach(rollAndPause);
    const page = await before.reload();
    expect(page.text()).toContain(/your die shows \d/.exec(twin.text())![0]);
    for (const each of [twin, page]) each.choose('Reroll');
    expect(page.text('.haymaker')).toBe(twin.text('.haymaker'));
    expect(page.log()).toMatch(/use Reroll.*our Careful/);
  });

  it('awards xp once, whatever Back and reload do', async () => {
    const lost = await fight(`${always('all-out 0')}<<fighter "you" xp 1>>`);
    expect(lost.playToEnd(() => 'Careful')).toBe('lose');
    let page = await lost.reload();
    page.back();
    page.forward();
    page.click('Continue');
    page.back();
    page = await page.reload();
    page.click('Continue');
    page.go('Cellar');
    expect(page.result()).toBeUndefined();
    expect(page.text()).toMatch(/XP\s*4(?!\d)/);
  });

  it('offers a level at half HP, and keeps it for the next fight and in a save', async () => {
    const page = await fight(`${always('all-out 0')}<<fighter "you" xp 7>>`);
    const fresh = page.save();
    page.choose('Careful');
    expect(snapshot(page).choices).not.toContain('Level up');
    page.choose('Careful');
    page.choose('+3 max HP');
    expect(Object.values(page.meters())[0]).toBe(11);
    page.playToEnd(() => 'Careful');
    page.click('Continue');
    const levelled = page.save();

    await page.load(fresh);
    expect(maximums(page)).toEqual([8, 8]);
    await page.load(levelled);
    page.go('Cellar');
    expect(maximums(page)).toEqual([11, 8]);
  });

  it('counts posts that the story adds', async () => {
    const page = await enter({
      init: '<<fighter "you" posts 40>>',
      more: ':: Forum\n<<fighter "you" add-posts 60>>',
      cellar: '<<fight "you" "dinah" rules "stances" levelling "posts">>',
    });
    page.click('Give up');
    page.go('Forum');
    page.go('Cellar');
    expect(page.text()).toMatch(/Level ready.*Posts\s*100/);
  });

  it('lets a fallen reader watch a round, then skip to the result', async () => {
    const init = '<<fighter "you" hp 1>><<fighter "dinah" hp 20>><<fighter "tom" hp 20>>';
    const page = await fight(init, '"tom" result "$last"');
    while (page.choices().length) page.choose('Careful');
    const { turns } = page.api.current();
    page.click('Next');
    expect(page.api.current().turns).toBe(turns + 1);
    page.click('Skip');
    expect([page.result(), page.variables.last.places.you]).toEqual(['lose', 3]);
  });

  it('shows a writer’s general passage, and a power’s name as text', async () => {
    const page = await enter({
      init: `${always('careful 0')}<<fighter "you" double-name "<b>Fire</b> $x">>`,
      more: ':: Any hit [flavor hit]\nOuch, ?damage.\n\n:: Any power [flavor power double]\nBehold ?power!',
      cellar: '<<fight "you" "dinah" rules "stances">>',
    });
    page.click('<b>Fire');
    page.choose('All-Out');
    expect(page.log()).toMatch(/Behold <b>Fire<\/b> \$x!.*Ouch, 4\./);
  });
});
