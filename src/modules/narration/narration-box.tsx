import { Component, h, type VNode } from 'preact';
import { actionButton } from '../../view/button';
import type { Narration } from '../../view/fight-page';
import type { FightProps } from '../../view/fight-props';

type NarrationProps = FightProps & { narration: Narration };

/** It keeps what is typed until the round changes, so no drawing disturbs the typing. */
export class NarrationBox extends Component<NarrationProps> {
  private filled?: { key: string; text: string };

  render({ narration, say, prose, repaint }: NarrationProps): VNode {
    const { key, text, label, limit, keep } = narration;
    const filled = (this.filled = this.filled?.key === key ? this.filled : { key, text });
    function onInput({ currentTarget }: { currentTarget: HTMLTextAreaElement }): void {
      filled.text = currentTarget.value;
      narration.type(filled.text);
      repaint();
    }
    return (
      <div class="hm-narration">
        <label>
          <span class="hm-label">{label}</span>
          <textarea rows={3} maxlength={limit} value={filled.text} onInput={onInput} />
        </label>
        <span class="hm-hint">{say('ui.typed', { value: filled.text.length, max: limit })}</span>
        {actionButton(keep, prose)}
      </div>
    );
  }
}
