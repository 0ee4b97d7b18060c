import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { appendFile, stat } from 'node:fs/promises';
import { text } from 'node:stream/consumers';

// A dump has no checksum over its schema, so a backup ends with a line that covers all before it.
// pg_restore never reads that far.
const LABEL = '\nhaazir-sha256 ';
const LINE_BYTES = LABEL.length + 64 + 1;

async function lineFor(file: string, bytes: number): Promise<string> {
  const hash = createHash('sha256');
  for await (const chunk of createReadStream(file, { end: bytes - 1 }))
    hash.update(chunk as Buffer);
  return `${LABEL}${hash.digest('hex')}\n`;
}

export async function appendChecksum(file: string): Promise<void> {
  await appendFile(file, await lineFor(file, (await stat(file)).size));
}

/** False also for a file without one, such as a dump that was made by hand. */
export async function failsChecksum(file: string): Promise<boolean> {
  const start = (await stat(file)).size - LINE_BYTES;
  if (start <= 0) return false;
  const line = await text(createReadStream(file, { start }));
  return line.startsWith(LABEL) && line !== (await lineFor(file, start));
}
