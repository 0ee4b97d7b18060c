import { spawn } from 'node:child_process';
import { once } from 'node:events';

async function endingOf(work: string) {
  const code = `import('./dist/libs/platform/process/watchdog.js').then(({ endIfHung }) => { endIfHung(10); ${work} })`;
  return once(spawn(process.execPath, ['--eval', code], { stdio: 'ignore' }), 'exit');
}

test('a process that is stuck is ended, and one that keeps turning is not', async () => {
  const turning = 'let turns = 0; setInterval(() => ++turns > 120 && process.exit(0), 10)';
  expect(await Promise.all([endingOf('for (;;);'), endingOf(turning)])).toEqual([
    [null, 'SIGKILL'],
    [0, null],
  ]);
});
