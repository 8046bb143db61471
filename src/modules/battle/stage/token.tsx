import { h, type VNode } from 'preact';
import { initialOf } from '../../../view/card';

/** For a fighter with no art: a shield with their initial. */
export const Token = ({ name }: { name: string }): VNode => <b class="hm-token" data-initial={initialOf(name)} />;
