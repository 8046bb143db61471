import '../src/modules';
import { messageOf } from '../src/kernel/mistake';
import { rowNote } from '../src/kernel/table-row';
import { apiOf } from '../src/play/api';
import { createApp, type App } from '../src/play/app';
import { messageForAuthor, notInPack } from '../src/play/left-out';
import type { Macro } from '../src/play/module';
import { readCall } from '../src/sugarcube/arguments';
import { addMacros } from '../src/sugarcube/globals/markup';
import { storySetup, sugarCubeVersion } from '../src/sugarcube/globals/runtime';
import { createHost, type SugarCubeApp } from '../src/sugarcube/host';
import { placeOf } from '../src/sugarcube/mount';
import type { MacroContext } from '../src/sugarcube/types';
import { guardPresses } from '../src/view/presses';
import { agree } from './agree';
import { definition } from './definition';
import { fight } from './fight';

/** src/packing/link.ts declares this ahead of the code. */
declare const HAYMAKER_LINKED: { styles: string; leftOut?: { macros: string[]; rules: string[] } };

const OLDEST_MINOR = 30;

function install({ styles, leftOut }: typeof HAYMAKER_LINKED): void {
  const app: SugarCubeApp = createApp(
    createHost(() => app),
    leftOut?.rules,
  );
  const api = apiOf(app);
  const handlers: Record<string, (context: MacroContext) => void> = {};

  function add(name: string, handle: (context: MacroContext) => void): void {
    handlers[name] = (context) => {
      try {
        handle(context);
      } catch (error) {
        context.error(messageForAuthor(app, error) + rowNote(context.args.raw));
      }
    };
  }

  const addWithTable = (name: string, run: Macro<App>['run']): void =>
    add(name, (context) => {
      const call = readCall(app, name, context.args.raw, context);
      run(app, call, placeOf(app, context, name, call));
    });

  add('agree', (context) => agree(app, context));
  addWithTable('fight', fight);
  for (const kind of Object.keys(app.kinds)) addWithTable(kind, definition(kind));
  for (const [name, { run }] of Object.entries(app.macros)) addWithTable(name, run);
  for (const name of leftOut?.macros ?? []) {
    const refuse = (): never => {
      throw notInPack(`<<${name}>>`);
    };
    add(name, refuse);
    Reflect.set(api, name, refuse);
  }

  storySetup().haymaker = api;
  // Ahead of the story's own styles, so that those win.
  const style = Object.assign(document.createElement('style'), { id: 'style-haymaker', textContent: styles });
  document.head.insertBefore(style, document.getElementById('style-story'));
  guardPresses();
  addMacros('haymaker-', handlers);
}

// A story's scripts are joined into one, so a throw here would stop the author's own code.
try {
  const version = sugarCubeVersion();
  if (version?.major !== 2 || version.minor < OLDEST_MINOR) {
    alert(`Haymaker needs SugarCube 2.${OLDEST_MINOR} or later. Choose a newer story format for this story.`);
  } else if (storySetup().haymaker) {
    console.warn('Haymaker is in this story twice. The first copy is used: delete the one you do not want.');
  } else install(HAYMAKER_LINKED);
} catch (error) {
  console.error(`Haymaker could not start: ${messageOf(error)}`);
}
