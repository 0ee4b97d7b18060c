import { jest } from '@jest/globals';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { removeScratchFolders, scratchFolder } from '../testing/scratch.js';
import { whenChanged } from './changes.js';

let source: string;
let output: string;
let stamps: string;
const work = jest.fn(async () => writeFileSync(output, ''));
const build = () => whenChanged({ name: 'Building', inputs: [source], output, work }, stamps);

beforeEach(async () => {
  jest.spyOn(console, 'log').mockImplementation(() => undefined);
  const folder = scratchFolder();
  [source, output, stamps] = [join(folder, 'src'), join(folder, 'out'), join(folder, 'stamps')];
  mkdirSync(join(source, 'deep'), { recursive: true });
  writeFileSync(join(source, 'deep/a.ts'), 'one');
  await build();
  work.mockClear();
});
afterEach(removeScratchFolders);

it.each([
  ['nothing has changed', 0, () => undefined],
  ['only a test has changed', 0, () => writeFileSync(join(source, 'a.test.ts'), '')],
  ['a file has changed', 1, () => writeFileSync(join(source, 'deep/a.ts'), 'three')],
  ['a file has gone', 1, () => rmSync(join(source, 'deep/a.ts'))],
  ['the output has gone', 1, () => rmSync(output)],
])('when %s, builds %i times', async (_what, builds, change) => {
  change();
  await build();
  expect(work).toHaveBeenCalledTimes(builds);
});

it('builds again after a failure that left output behind', async () => {
  rmSync(output);
  work.mockImplementationOnce(async () => {
    writeFileSync(output, 'half');
    throw new Error('type error');
  });
  await expect(build()).rejects.toThrow('type error');
  await build();
  expect(work).toHaveBeenCalledTimes(2);
});
