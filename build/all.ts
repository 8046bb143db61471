// `npm run build`
import { reportingFailure } from '../src/cli/cli-error';
import { writeStory } from './story';
import { writePackage } from './write-package';

await reportingFailure(async () => writeStory(await writePackage()));
