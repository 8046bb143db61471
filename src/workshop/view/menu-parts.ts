import type { Assets } from '../assets';
import type { Draft } from '../draft/draft';
import type { DraftStorage } from '../draft/draft-storage';
import type { Editor } from '../editor/editor';
import type { Findings } from '../running/findings';
import type { Layout } from './layout';

export interface MenuParts {
  assets: Assets;
  layout: Layout;
  editor: Editor;
  storage: DraftStorage;
  draft(): Draft;
  findings(): Findings;
  load(draft: Draft): void;
}
