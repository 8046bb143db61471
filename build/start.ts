// `npm start`
import { reportingFailure } from '../src/cli/describe-failure';
import { openOnDesktop } from '../src/cli/open-on-desktop';
import { bundlePack } from './pack';
import { writeStory } from './story';

await reportingFailure(async () => openOnDesktop(await writeStory(await bundlePack())));
