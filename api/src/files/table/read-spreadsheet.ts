import { type ChildProcess, fork } from 'node:child_process';
import { buffer } from 'node:stream/consumers';
import { zipSync } from 'fflate';
import { fromBufferPromise } from 'yauzl';
import { tooLarge } from '../notes.js';
import { MB, MOST_UNPACKED_BYTES } from './limits.js';
import type { Sheet } from './sheet.js';
import type { Reply } from './spreadsheet-process.js';

const MOST_PARTS = 5000;
/** Starting a reader takes longer than reading a small file, and a preview is followed by its import. */
const KEEP_IDLE_MS = 30_000;

/** A reader with the least memory, which has read each of its files without a fault. */
let spare: { reader: ChildProcess; timer: NodeJS.Timeout } | undefined;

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
export async function readSpreadsheet(file: Uint8Array | string): Promise<Sheet[]> {
  const size = Math.ceil(file.length / MB);
  const isSmall = size === 1;
  const reader = (isSmall && takeSpare()) || startReader(size);
  const limit = setTimeout(() => reader.kill('SIGKILL'), (20 + size) * 1000);
  let reply: Reply | 'cells' | undefined;
  try {
    reply = await ask(reader, file);
  } finally {
    clearTimeout(limit);
    if (isSmall && Array.isArray(reply) && !spare) keepSpare(reader);
    else reader.kill('SIGKILL');
  }
  if (reply === 'damaged') throw new Error('SheetJS cannot read the file');
  if (typeof reply === 'string') throw tooLarge(reply);
  return reply;
}

function startReader(size: number): ChildProcess {
  return fork(new URL('./spreadsheet-process.js', import.meta.url), {
    execArgv: [`--max-old-space-size=${Math.min(64 + 32 * size, 1024)}`],
    serialization: 'advanced',
    stdio: 'ignore',
  });
}

/** A reader that ends without a reply has run out of memory or time. */
function ask(reader: ChildProcess, file: Uint8Array | string): Promise<Reply | 'cells'> {
  return new Promise((resolve, reject) => {
    reader.on('message', resolve).on('error', reject);
    reader.on('exit', () => resolve('cells'));
    reader.send(file);
  });
}

/** It holds no process open: while it reads, the timer of its limit does that. */
function keepSpare(reader: ChildProcess): void {
  for (const event of ['message', 'error', 'exit']) reader.removeAllListeners(event);
  reader.unref();
  reader.channel?.unref();
  spare = { reader, timer: setTimeout(() => takeSpare()?.kill('SIGKILL'), KEEP_IDLE_MS).unref() };
}

function takeSpare(): ChildProcess | undefined {
  const taken = spare;
  spare = undefined;
  clearTimeout(taken?.timer);
  return taken?.reader.connected ? taken.reader : undefined;
}
