import { FAMILY } from '../../../character/words';
import { wordsOf } from '../../../kernel/words';
import { register, type App } from '../../../play/app';
import type { Module } from '../../../play/module';
import type { EffectType } from './effect-type';

/** Those that this pack has. Read it through index.ts, which has filled it. */
export const EFFECTS: EffectType[] = [];

/** For an effect that is a module, and so is carried only by the stories that its `packing` picks. */
export function registerEffect(effect: EffectType): Module<App> {
  EFFECTS.push(effect);
  return register({ words: wordsOf(FAMILY, effect.words, {}) });
}
