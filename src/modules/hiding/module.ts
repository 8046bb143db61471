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
export function shownScreen({ screen, hide = [] }: FightPage): Screen {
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
  extendPage: (_app, _shown, _fight, page) => ({ ...page, screen: shownScreen(page) }),
});

export const packing: Packing = { pastedIn: ['battles', 'duels'] };
