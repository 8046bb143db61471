import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { runInNewContext } from 'node:vm';
import { expect, it } from 'vitest';
import { bundlePack } from '../../build/pack';
import { inRoot } from '../../build/paths';
import { version } from '../../package.json';
import { folderWith } from '../support/folder';
import { packText } from '../support/story';

it('the pack starts with its name, version and licence, and ends with its marker', () => {
  expect(packText().split('\n')[0]).toMatch(new RegExp(`^/\\*! Haymaker ${version}.*MIT.*\\*/$`));
  expect(packText().split('/*! end of Haymaker */').slice(1)).toEqual(['\n']);
});

it('the file that authors paste is, gzipped, within 2% of the size that the manual gives', () => {
  const figures = readFileSync(inRoot('docs', 'figures.md'), 'utf8');
  const [, stated] = /`dist\/haymaker\.js`.*\| (\d+) kB \|$/m.exec(figures) ?? [];
  expect(Math.abs(gzipSync(packText()).length / (Number(stated) * 1000) - 1)).toBeLessThan(0.02);
});

it('the bundle is safe in a page, in Twee and between careless scripts, and carries its styles as text', async () => {
  const awkward = '</script> <!-- <script>\n:: One\n\n\n\n\n:: Two “é”';
  const folder = folderWith({
    'index.ts': `import css from './a.css'; seen.push(css, ${JSON.stringify(awkward)}, (function () { return this; })());`,
    'a.css': '/* note */ .a { & b { color: #ff0000; } }',
  });
  const pack = await bundlePack(join(folder, 'index.ts'));
  expect(pack).not.toMatch(/<\/?script|^::|[^\0-\x7f]/im);
  const seen: unknown[] = [];
  runInNewContext(`var before = String // no line end${pack}(function () { sloppy = 1; seen.push(sloppy); })()`, {
    seen,
  });
  expect(seen).toEqual(['.a b{color:red}', awkward, undefined, 1]);
});
