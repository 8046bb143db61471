import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { expect, it } from 'vitest';
import { bundlePacks } from '../../build/pack';
import { version } from '../../package.json';
import { folderWith } from '../support/folder';
import { packText } from '../support/story';

it('the pack starts with its name, version and licence, and ends with its marker', () => {
  expect(packText().split('\n')[0]).toMatch(new RegExp(`^/\\*! Haymaker ${version}.*MIT.*\\*/$`));
  expect(packText().split('/*! end of Haymaker */').slice(1)).toEqual(['\n']);
});

it('the file that authors paste is at most 100 kB', () => {
  expect(Buffer.byteLength(packText())).toBeLessThanOrEqual(100_000);
});

it.each(['packed', 'unpacked'] as const)(
  'the %s bundle is safe in a page, in Twee and between careless scripts, and carries its styles as text',
  async (form) => {
    const awkward = '</script> <!-- <script>\n:: One\n\n\n\n\n:: Two “é”';
    const folder = folderWith({
      'index.ts': `import css from './a.css'; seen.push(css, ${JSON.stringify(awkward)}, (function () { return this; })());`,
      'a.css': '/* note */ .a { & b { color: #ff0000; } }',
    });
    const pack = (await bundlePacks(join(folder, 'index.ts')))[form];
    expect(pack).not.toMatch(/<\/?script|^::|[^\0-\x7f]/im);
    const seen: unknown[] = [];
    runInNewContext(`var before = String // no line end${pack}(function () { sloppy = 1; seen.push(sloppy); })()`, {
      seen,
      atob,
    });
    expect(seen).toEqual(['.a b{color:red}', awkward, undefined, 1]);
  },
);
