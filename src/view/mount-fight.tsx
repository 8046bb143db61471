import { h } from 'preact';
import type { Say } from '../kernel/words';
import { isMenu } from './controls';
import { isPageRightToLeft } from './direction';
import { closestTo, draw, setAttributes, STORY_DIALOG } from './dom';
import type { FightPage } from './fight-page';
import { modeOf, type FightParts, type FightProps, type Opened } from './fight-props';
import { FightScreen } from './fight-screen';
import { createFitter, type Fitter } from './fitting/fitter';
import { createLog } from './log';
import { createPlayer } from './showing/player';

const FIRST_CONTROL = ':is(.haymaker-choices, .haymaker-actions) button:not([aria-disabled], [hidden])';
const ARROW_STEPS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

/** Turns `root` into the fight's screen. The function it returns draws a page, changing only what differs. */
export function mountFight(root: HTMLElement, say: Say, parts: FightParts): (page: FightPage) => void {
  const log = createLog(say('ui.log'));
  const find = (selector: string): HTMLElement | null => root.querySelector(selector);
  const player = createPlayer(root, log, say, () => redraw());
  /** The page as it is settled. `fight` has it as it is shown. */
  let latest: FightPage | undefined;
  let fight: FightProps;
  let atPress: FightProps | undefined;
  let fitter: Fitter | undefined;
  let announcement: string | undefined;
  /** The click, if any, that the next page answers. */
  let press: Event | undefined;
  /** Where the latest press left the window. */
  let scrolledTo: number | undefined;

  function repaint(): void {
    draw(
      root,
      <FightScreen
        fight={fight}
        atPress={atPress}
        log={log.view}
        isLogCut={!!fitter?.isCut()}
        announcement={announcement}
      />,
    );
  }

  function show(page: FightPage, opened: Opened, dialogBefore: Opened['dialog'], isUrgent = false): void {
    const focused = root.contains(document.activeElement) && document.activeElement;
    const prose = page.look === 'prose';
    fight = { page: player.asShown(page), say, parts, prose, opened, open, repaint };
    atPress = player.isPlaying() ? (atPress ?? fight) : undefined;
    setAttributes(root, {
      'data-rules': page.rules,
      'data-look': prose ? 'prose' : 'panel',
      'data-layout': !!page.layout,
      'data-narrated': !!page.narration,
      'data-mode': modeOf(page),
      'data-result': page.ending?.verdict,
    });
    if (opened.dialog || opened.explanation || opened.log) addEventListener('keydown', onEscape, true);
    else removeEventListener('keydown', onEscape, true);
    repaint();
    fitter ??= createFitter(root, repaint);
    if (!opened.dialog && !player.isPlaying())
      fitter.fit([isMenu(page), page.showDice, page.people.length].join(), !!opened.log, isUrgent);

    if (opened.dialog && opened.dialog !== dialogBefore) find('.hm-sheet-body')?.focus({ preventScroll: true });
    else if (focused && (!root.contains(focused) || focused.closest('[hidden]'))) {
      const opener = dialogBefore && find(`[data-action=${dialogBefore}]`);
      (opener || find(FIRST_CONTROL) || find('.hm-log'))?.focus({ preventScroll: true });
    }
  }

  function open(changes: Opened): void {
    if (latest) show(latest, { ...fight.opened, ...changes }, fight.opened.dialog);
    if (changes.dialog || changes.fold !== undefined) fitter?.bringIntoView();
  }

  /** A reader who has scrolled away from the fight meanwhile is left there. */
  function redraw(): void {
    const isFollowed = !player.isPlaying() && scrollY === scrolledTo;
    open({});
    if (isFollowed) fitter?.bringIntoView();
  }

  /** A foe and an ally may both be picked, so it goes on from wherever the keys last were. */
  function stepTarget(step: number): boolean {
    const { page, opened } = fight;
    const targets = page.screen.cards.flatMap(({ target }) => target ?? []);
    if (modeOf(page) !== 'choosing' || !targets.length) return false;
    const from = opened.target ?? targets.map(({ picked }) => picked).lastIndexOf(true);
    const target = (from + step + targets.length) % targets.length;
    page.redraft(targets[target].draft);
    // The focus stays on the choices, so a screen reader has to be told what they are aimed at.
    const aimedAt = fight.page.people.filter((_, seat) => fight.page.screen.cards[seat]?.target?.picked);
    announcement = `${say('ui.targets')} ${say.list(
      aimedAt.map(({ name }) => name),
      'comma',
      say.own('ui.prose.comma'),
    )}`;
    open({ target });
    return true;
  }

  /** It hears the whole page, and before a dialog over the story does, whose key it is while that is open. */
  function onEscape({ key, isComposing }: KeyboardEvent): void {
    if (!root.isConnected) removeEventListener('keydown', onEscape, true);
    else if (key === 'Escape' && !isComposing && !document.querySelector(STORY_DIALOG))
      open({ dialog: undefined, explanation: undefined, log: false });
  }

  function onKey(event: KeyboardEvent): void {
    const { key, altKey, ctrlKey, metaKey } = event;
    const { dialog } = fight.opened;
    const aims = ARROW_STEPS[key] && !altKey && !ctrlKey && !metaKey && !dialog && closestTo(event, 'button');
    if (aims && stepTarget(ARROW_STEPS[key] * (isPageRightToLeft() ? -1 : 1))) event.preventDefault();
  }

  root.classList.add('haymaker');
  // SugarCube's passage area is a live region, which would read out every changed figure.
  root.setAttribute('aria-live', 'off');
  root.addEventListener('click', (event) => (press = closestTo(event, '.hm-narration') ? undefined : event), true);
  root.addEventListener('keydown', onKey);

  return (page) => {
    const { opened = {} }: Partial<FightProps> = fight ?? {};
    const before = latest;
    const isNews = log.update(page, before);
    const isRematch = before?.ending && !page.ending;
    [latest, atPress] = [page, undefined];
    if (before && isNews) player.play(before, isRematch ? { ...page, showing: undefined } : page);
    const hasMovedOn =
      !before || isNews || modeOf(page) !== modeOf(before) || page.screen.prompt !== before.screen.prompt;
    // A script that clicks may measure the page at once, so only a person is answered before all is fitted.
    show(page, hasMovedOn ? {} : opened, opened.dialog, isNews && press?.isTrusted);
    if (!hasMovedOn) return;
    if (press) fitter?.bringIntoView();
    scrolledTo = press && scrollY;
    press = undefined;
  };
}
