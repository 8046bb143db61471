// `npm run build`
import { reportingFailure } from '../src/cli/describe-failure';
import { writeStory } from './story';
import { writePackage } from './write-package';

await reportingFailure(async () => writeStory(await writePackage()));
