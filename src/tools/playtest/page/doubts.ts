/** Errors that may come of how the story is being run, and that no reader would meet. */

const OF_A_SCRIPT = /is not (defined|a function)|macro <<.*>> does not exist|undefined/;

/** What SugarCube has gained since 2.30, as its lack shows in an error. */
const OF_AN_OLD_SUGARCUBE =
  /<<\/?(type|numberbox|done|do|redo|silent)>> does not exist|<<\/[\w-]+>> does not exist|within widget code.*undefined|unsupported range|(triggerEvent|Serial) is not defined|\b(Dialog|Engine|Save|Setting|State|Story|UI|UIBar)\.[\w.]+ is not a function|\.(countWith|deleteAll|deleteFirst|deleteLast|toShuffled|toUnique|wikiPassage) is not a function/;

/** What a browser has, and a page in Node has no stand-in for. */
const LACKED = [
  '(Shared)?Worker|indexedDB|IDB\\w+|caches|Notification|BroadcastChannel|MessageChannel|visualViewport|CSS|FontFace',
  'OffscreenCanvas|ImageData|createImageBitmap|WebGL\\w+|DOM(Matrix|Point)|Animation|KeyframeEffect|Request|Response',
  '\\w+Stream|(Drag|Animation|Transition|Clipboard)Event|DataTransfer|PerformanceObserver|(request|cancel)IdleCallback',
  '\\w*SpeechRecognition|webkitAudioContext|getCurrentPosition|watchPosition|getUserMedia|getBattery|readText|digest',
  'elements?FromPoint|startViewTransition|checkVisibility|(set|release)PointerCapture|requestPointerLock|\\w+Popover',
  'getBBox|getTotalLength|getPointAtLength|getScreenCTM|createSVGPoint|baseVal|toBlob|arrayBuffer|performance\\.\\w+',
].join('|');
const OF_THE_PAGE = new RegExp(`\\b(${LACKED})( is not (defined|a function|a constructor)|'\\))`);

export interface Lacks {
  /** The page asked for a script, and did not get it. */
  lacksScript: boolean;
  /** The story asks for a newer SugarCube than the one that runs it. */
  hasOldSugarCube: boolean;
}

export const isDoubtful = (message: string, { lacksScript, hasOldSugarCube }: Lacks): boolean =>
  OF_THE_PAGE.test(message) ||
  (lacksScript && OF_A_SCRIPT.test(message)) ||
  (hasOldSugarCube && OF_AN_OLD_SUGARCUBE.test(message));
