import { readFileSync } from 'node:fs';
import { runInNewContext } from 'node:vm';
import { gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { inRoot } from '../../build/paths';
import { version } from '../../package.json';
import { linkPack } from '../../src/packing/link';
import { packText } from '../support/story';

it('the pack starts with its name, version and licence, and ends with its marker', () => {
  expect(packText().split('\n')[0]).toMatch(new RegExp(`^/\\*! Haymaker ${version}.*MIT.*\\*/$`));
  expect(packText().split('\n')[0]).toMatch(/valibot, Copyright.*Fabian Hiller/);
  expect(packText().split('/*! end of Haymaker */').slice(1)).toEqual(['\n']);
});

it('the file that authors paste is, gzipped, within 2% of the size that the manual gives', () => {
  const figures = readFileSync(inRoot('docs', 'figures.md'), 'utf8');
  const [, stated] = /`dist\/haymaker\.js`.*\| (\d+) kB \|$/m.exec(figures) ?? [];
  expect(Math.abs(gzipSync(packText()).length / (Number(stated) * 1000) - 1)).toBeLessThan(0.02);
});

it('a pack is safe in a page, in Twee and between careless scripts, and carries its styles as text', () => {
  const awkward = '</script> <!-- <script>\n:: One\n\n\n\n\n:: Two “é”';
  const code = `seen.push(HAYMAKER_LINKED.styles, \`${awkward}\`, (function () { return this; })());`;
  const pack = linkPack({
    version,
    license: 'MIT',
    credits: [],
    styles: awkward,
    files: [{ path: 'a.ts', code }],
    modules: [],
  });
  expect(pack).not.toMatch(/<\/?script|^::|[^\0-\x7f]/im);

  const seen: unknown[] = [];
  runInNewContext(`var before = String // no line end${pack}(function () { sloppy = 1; seen.push(sloppy); })()`, {
    seen,
  });
  expect(seen).toEqual([awkward, awkward, undefined, 1]);
});
