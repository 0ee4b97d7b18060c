import { fork } from 'node:child_process';
import { buffer } from 'node:stream/consumers';
import { zipSync } from 'fflate';
import { fromBufferPromise } from 'yauzl';
import { tooLarge } from '../notes.js';
import { MB, MOST_UNPACKED_BYTES } from './limits.js';
import type { Sheet } from './sheet.js';
import type { Reply } from './spreadsheet-process.js';

const MOST_PARTS = 5000;

/**
 * The same zip file with nothing compressed. SheetJS would unpack any amount, whereas yauzl tells
 * each part's size beforehand, and fails a part that outgrows it.
 */
export async function unpack(bytes: Buffer): Promise<Uint8Array> {
  const zip = await fromBufferPromise(bytes, { lazyEntries: true });
  if (zip.entryCount > MOST_PARTS) throw tooLarge('cells');
  const parts: Record<string, Buffer> = {};
  let size = 0;
  for await (const entry of zip.eachEntry()) {
    size += entry.uncompressedSize;
    if (size > MOST_UNPACKED_BYTES) throw tooLarge('unpacked');
    parts[entry.fileName] = await buffer(await zip.openReadStreamPromise(entry));
  }
  return zipSync(parts, { level: 0 });
}

/**
 * Runs SheetJS in a process of its own, with memory and time in proportion to the file. A file of a
 * few hundred bytes can repeat a cell a billion times, and a thread that runs out of memory on one
 * large array takes the whole API down with it.
 */
export function readSpreadsheet(file: Uint8Array | string): Promise<Sheet[]> {
  const size = Math.ceil(file.length / MB);
  const reader = fork(new URL('./spreadsheet-process.js', import.meta.url), {
    execArgv: [`--max-old-space-size=${Math.min(64 + 32 * size, 1024)}`],
    timeout: (20 + size) * 1000,
    killSignal: 'SIGKILL',
    serialization: 'advanced',
    stdio: 'ignore',
  });
  return new Promise((resolve, reject) => {
    reader.on('message', (reply: Reply) => {
      if (reply === 'damaged') reject(new Error('SheetJS cannot read the file'));
      else if (typeof reply === 'string') reject(tooLarge(reply));
      else resolve(reply);
      reader.kill();
    });
    reader.on('error', reject).on('exit', () => reject(tooLarge('cells')));
    reader.send(file);
  });
}
