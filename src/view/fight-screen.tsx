import { h, type ComponentChildren, type VNode } from 'preact';
import { oncePerFight } from '../kernel/memo';
import { Board, castSizeOf, stagesOf } from './board';
import { actionButton } from './button';
import { Controls, isMenu } from './controls';
import { flag } from './dom';
import type { FightProps } from './fight-props';
import { Explanation } from './glossary';
import { Dialog, readAllAction, Toolbar } from './toolbar';

interface FightScreenProps {
  fight: FightProps;
  /** The same as a showing began. Only the fighters change until it is over. */
  atPress?: FightProps;
  log: VNode;
  /** Some of the latest entries had to be left out. */
  isLogCut: boolean;
  /** For a screen reader alone. */
  announcement?: string;
}

/** Preact passes over a node that it has drawn before, so a repaint for the log's sake leaves these alone. */
const boardOf = oncePerFight((fight: FightProps) => <Board {...fight} />);
const controlsOf = oncePerFight((fight: FightProps) => [<Controls {...fight} />, <Toolbar {...fight} />]);

/** All that is inside `.haymaker`. */
export function FightScreen({ fight, atPress, log, isLogCut, announcement }: FightScreenProps): ComponentChildren {
  const { page, prose, opened } = fight;
  const { StateLine, NarrationBox, Layout } = fight.parts;
  const { narration, ending, screen, layout } = page;
  const board = boardOf(fight);
  const [controls, toolbar] = controlsOf(atPress ?? fight);
  const open = opened.dialog ? 'sheet' : opened.log ? 'log' : undefined;
  const account = (
    <div class="hm-account">
      {log}
      {!prose && (isLogCut || opened.log) && actionButton(readAllAction(fight))}
      <Explanation {...fight} />
    </div>
  );
  // A dialog covers the whole layout, and Stop must stay in reach.
  const areToolsPlaced = layout?.slots.has('tools') && !opened.dialog;
  return [
    <i class="hm-gauge" />,
    <div
      class="hm-main"
      data-cast={castSizeOf(page)}
      data-field={flag(!layout && stagesOf(fight).Field)}
      data-menu={flag(isMenu(page))}
      data-open={open}
    >
      {layout && Layout ? (
        <Layout {...{ fight, layout, account, controls }} toolbar={areToolsPlaced ? toolbar : undefined} />
      ) : (
        [!prose && board, account, prose && StateLine && <StateLine {...fight} />, controls]
      )}
      {opened.dialog && <Dialog {...fight} />}
    </div>,
    !areToolsPlaced && toolbar,
    <div class="hm-notice" aria-live="polite">
      {page.notice}
    </div>,
    narration && NarrationBox && <NarrationBox {...fight} narration={narration} />,
    !ending && screen.legend && (
      <span class="hm-legend">
        {screen.legend.map((line) => (
          <span>{line} </span>
        ))}
      </span>
    ),
    <span class="haymaker-hidden" aria-live="polite">
      {announcement}
    </span>,
  ];
}
