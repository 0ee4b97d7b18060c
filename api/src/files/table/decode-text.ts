import { isUtf8 } from 'node:buffer';

const PIECE_BYTES = 8192;

/** The file's text in small pieces, without its byte-order mark. */
export function* decodeText(bytes: Buffer): Generator<string> {
  const decoder = new TextDecoder(encodingOf(bytes));
  for (let start = 0; start < bytes.length; start += PIECE_BYTES) {
    const end = start + PIECE_BYTES;
    yield decoder.decode(bytes.subarray(start, end), { stream: end < bytes.length });
  }
}

function encodingOf(bytes: Buffer): string {
  const mark = bytes.toString('hex', 0, 3);
  if (mark.startsWith('fffe')) return 'utf-16le';
  if (mark.startsWith('feff')) return 'utf-16be';
  if (mark === 'efbbbf') return 'utf-8';

  // In UTF-16 every digit and separator has a zero byte, always on the same side.
  const start = bytes.subarray(0, 2000);
  const zeros = (side: number): number =>
    start.filter((byte, index) => byte === 0 && index % 2 === side).length;
  const lean = (zeros(1) - zeros(0)) / start.length;
  if (Math.abs(lean) > 0.05) return lean > 0 ? 'utf-16le' : 'utf-16be';

  return isUtf8(bytes) || isDamagedUtf8(bytes) ? 'utf-8' : 'windows-1252';
}

/** One cut-off letter must not turn every other Indian name in the file into Latin. */
function isDamagedUtf8(bytes: Buffer): boolean {
  return [0xa4, 0xa6, 0xa8, 0xaa, 0xac, 0xae, 0xb0, 0xb2, 0xb4].some((script) =>
    bytes.includes(Buffer.of(0xe0, script)),
  );
}
