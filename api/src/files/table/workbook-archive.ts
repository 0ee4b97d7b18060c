import { SaxesParser } from 'saxes';
import { type Entry, fromBufferPromise, type ZipFile } from 'yauzl';
import { MOST_UNPACKED_BYTES, tooLarge } from './limits.js';

const MOST_PARTS = 5000;
const MOST_DEPTH = 100;

export type Attributes = Partial<Record<string, string>>;

/** Element names come without their prefix. `text` is that of an element with no children. */
export interface XmlVisitor {
  open?(name: string, attributes: Attributes): void;
  close?(name: string, text: string): void;
}

/** The XML parts of an XLSX file, streamed so that none is ever whole in memory. */
export class WorkbookArchive {
  private unpacked = 0;

  private constructor(
    private readonly zip: ZipFile,
    private readonly parts: Map<string, Entry>,
  ) {}

  /** The sizes that a zip declares can be trusted: yauzl fails a part that outgrows its own. */
  static async open(bytes: Buffer): Promise<WorkbookArchive> {
    const zip = await fromBufferPromise(bytes, { lazyEntries: true });
    if (zip.entryCount > MOST_PARTS) throw new Error('Too many parts');
    const parts = new Map<string, Entry>();
    let size = 0;
    for await (const entry of zip.eachEntry()) {
      parts.set(entry.fileName.toLowerCase(), entry);
      size += entry.uncompressedSize;
    }
    if (size > MOST_UNPACKED_BYTES) throw tooLarge('unpacked');
    return new WorkbookArchive(zip, parts);
  }

  async visit(path: string, visitor: XmlVisitor): Promise<void> {
    const entry = this.parts.get(path.toLowerCase());
    if (!entry) throw new Error(`No part ${path}`);
    // Many sheets can name one part.
    this.unpacked += entry.uncompressedSize;
    if (this.unpacked > MOST_UNPACKED_BYTES) throw tooLarge('unpacked');

    const parser = parserFor(visitor);
    const decoder = new TextDecoder();
    const stream: AsyncIterable<Buffer> = await this.zip.openReadStreamPromise(entry);
    for await (const chunk of stream) parser.write(decoder.decode(chunk, { stream: true }));
    parser.close();
  }
}

function parserFor(visitor: XmlVisitor): SaxesParser {
  const parser = new SaxesParser();
  const local = (name: string): string => name.slice(name.indexOf(':') + 1);
  let text = '';
  let depth = 0;
  parser.on('opentag', ({ name, attributes }) => {
    if (++depth > MOST_DEPTH) throw new Error('Nested too deeply');
    text = '';
    visitor.open?.(local(name), attributes);
  });
  parser.on('text', (more) => (text += more));
  parser.on('cdata', (more) => (text += more));
  parser.on('closetag', ({ name }) => {
    depth -= 1;
    visitor.close?.(local(name), text);
    text = '';
  });
  return parser;
}
