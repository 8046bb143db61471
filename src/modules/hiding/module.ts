/** The `hide` option of `<<fight>>`. The views leave out the stage themselves. */
import { HIDEABLE, type Choice, type Screen } from '../../kernel/screen';
import { register } from '../../play/app';
import type { Packing } from '../../play/module';
import type { FightPage } from '../../view/fight-page';

/** Drops each clause that gives a percentage. */
function withoutChances(text?: string): string | undefined {
  return text
    ?.split(/(?=[,;] | · )/)
    .filter((clause) => !/[\d ][%％]|%\d/.test(clause))
    .join('')
    .replace(/^([,;] | · )/, '');
}

/** The page's screen, less the chances and stats if the author has hidden them. */
export function shownScreen({ screen, hide = [] }: Pick<FightPage, 'screen' | 'hide'>): Screen {
  const plain = (choice: Choice): Choice => ({
    ...choice,
    figure: withoutChances(choice.figure),
    hint: withoutChances(choice.hint),
  });
  return {
    ...screen,
    ...(hide.includes('chances') && { choices: screen.choices.map(plain) }),
    ...(hide.includes('stats') && { cards: screen.cards.map((card) => ({ ...card, stats: [] })) }),
  };
}

export default register({
  options: { fight: { hide: { type: 'ids', values: HIDEABLE } } },
  extendPage(_app, _shown, _fight, page) {
    const { hide, showing } = page;
    const steps = showing?.steps.map(({ screen, ...step }) => ({
      ...step,
      screen: screen && (() => shownScreen({ hide, screen: screen() })),
    }));
    return { ...page, screen: shownScreen(page), showing: showing && steps && { ...showing, steps } };
  },
});

export const packing: Packing = { pastedIn: ['battles', 'duels'] };
