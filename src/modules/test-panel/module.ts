import { register } from '../../play/app';
import type { Packing } from '../../play/module';
import type { SugarCubeHost } from '../../sugarcube/host';
import { showPanel } from './panel';
import { inspectionTools } from './tools';

export default register<SugarCubeHost>({ api: (app) => ({ tools: inspectionTools(app) }), testPanel: showPanel });

export const packing: Packing = { pastedIn: ['battles', 'duels'], isForWriters: true };
