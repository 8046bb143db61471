import { h, type VNode } from 'preact';
import type { Say } from '../../../kernel/words';
import { initialOf } from '../../../view/card';

/** For a fighter with no art: a shield with their initial. */
export const Token = ({ name, say }: { name: string; say: Say }): VNode => (
  <b class="hm-token" data-initial={initialOf(name, say)} />
);
