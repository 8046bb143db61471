// `npm run prepare`, which npm runs on install and before it packs.
import { writePackage } from './write-package';

await writePackage();
