// `npm start`
import { reportingFailure } from '../src/cli/cli-error';
import { openOnDesktop } from '../src/cli/dev/command';
import { buildKit } from './pack';
import { writeStory } from './story';

await reportingFailure(async () => openOnDesktop(await writeStory(await buildKit())));
