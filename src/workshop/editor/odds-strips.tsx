import { StateEffect, StateField, type Extension, type Text } from '@codemirror/state';
import { Decoration, EditorView, WidgetType, type DecorationSet } from '@codemirror/view';
import { h } from 'preact';
import { draw, makeElement } from '../../view/dom';
import type { FightWithOdds } from '../running/findings';
import { oddsView } from '../view/odds-view';

export const setFights = StateEffect.define<FightWithOdds[]>();

/** The odds of one fight, under its macro. */
class OddsStrip extends WidgetType {
  constructor(
    readonly fight: FightWithOdds,
    readonly index: number,
    /** A tournament has several fights under one macro, which need telling apart. */
    readonly isTitled: boolean,
    readonly onTune: (fight: number) => void,
  ) {
    super();
  }

  override eq({ fight, index }: OddsStrip): boolean {
    return fight === this.fight && index === this.index;
  }

  override toDOM(): HTMLElement {
    const strip = makeElement('div', { class: 'odds-strip' });
    this.updateDOM(strip);
    return strip;
  }

  override updateDOM(strip: HTMLElement): boolean {
    const { fight, index, isTitled, onTune } = this;
    const wins = fight.figures.careless.chance?.arrivals ? 'Wins, as readers arrive' : 'Wins';
    draw(
      strip,
      <div>
        <p>
          <b>{isTitled ? `${wins}, ${fight.title}` : wins}</b>
          {oddsView(fight)}
        </p>
        <button type="button" aria-label={`Tune ${fight.title}`} onClick={() => onTune(index)}>
          Tune
        </button>
      </div>,
    );
    return true;
  }
}

export function oddsStrips(onTune: (fight: number) => void): Extension {
  const stripsFor = (fights: FightWithOdds[], doc: Text): DecorationSet => {
    const strips = fights.map((fight, index) => {
      const isTitled = fights.some((other) => other !== fight && other.lastLine === fight.lastLine);
      const widget = new OddsStrip(fight, index, isTitled, onTune);
      return Decoration.widget({ widget, block: true, side: 1 }).range(
        doc.line(Math.min(doc.lines, fight.lastLine)).to,
      );
    });
    return Decoration.set(strips, true);
  };
  return StateField.define<DecorationSet>({
    create: () => Decoration.none,
    update(strips, { changes, effects, newDoc }) {
      const news = effects.find((effect) => effect.is(setFights));
      return news ? stripsFor(news.value, newDoc) : strips.map(changes);
    },
    provide: (field) => EditorView.decorations.from(field),
  });
}
