import { messageOf } from '../src/core/mistake';
import { storySetup, sugarCubeVersion } from './host';
import { install } from './install';

const OLDEST_MINOR = 30;

// A story's scripts are joined into one, so a throw here would stop the author's own code.
try {
  const version = sugarCubeVersion();
  if (version?.major !== 2 || version.minor < OLDEST_MINOR) {
    alert(`Haymaker needs SugarCube 2.${OLDEST_MINOR} or later. Choose a newer story format for this story.`);
  } else if (storySetup().haymaker) {
    console.warn('Haymaker is in this story twice. The first copy is used: delete the one you do not want.');
  } else {
    install();
  }
} catch (error) {
  console.error(`Haymaker could not start: ${messageOf(error)}`);
}
