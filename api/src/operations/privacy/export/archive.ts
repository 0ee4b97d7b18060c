import { Zip, ZipDeflate, ZipPassThrough } from 'fflate';
import type { Database } from '#platform/database';
import type { Sql } from '#platform/sql';
import { csvOf } from '../../../files/download.js';
import type { Sheet } from './sheet.js';

export interface Archive {
  /** The README's opening paragraphs. */
  preface: string[];
  /** In which instants are written. */
  timeZone: string;
  sheets: Sheet[];
  /** The pictures for its folder `photos`. */
  photoIds: (sql: Sql) => Promise<string[]>;
  /** The files of notices, for its folder `attachments`. */
  attachmentIds: (sql: Sql) => Promise<string[]>;
}

/** Makes a ZIP from one snapshot of the database. It reads on only when `write` has finished. */
export function writeArchive(
  db: Database,
  { preface, timeZone, sheets, photoIds, attachmentIds }: Archive,
  write: (bytes: Buffer) => Promise<void> | void,
): Promise<void> {
  return db.transaction(async (tx) => {
    await tx.query('set transaction isolation level repeatable read, read only', []);
    await tx.query(
      `select set_config('timezone', $1, true), set_config('cursor_tuple_fraction', '1', true)`,
      [timeZone],
    );
    const packed: Uint8Array[] = [];
    const zip = new Zip((error, bytes) => {
      if (error) throw error;
      packed.push(bytes);
    });
    function begin(name: string): ZipDeflate | ZipPassThrough {
      // A JPEG or a PDF is packed already.
      const file = /\.(jpg|pdf)$/.test(name)
        ? new ZipPassThrough(name)
        : new ZipDeflate(name, { level: 3 });
      file.mtime = tx.now;
      zip.add(file);
      return file;
    }
    const flush = async (): Promise<void> => write(Buffer.concat(packed.splice(0)));

    const contents = sheets.map(({ name, about }) => `${name}.csv\r\n  ${about}`);
    begin('README.txt').push(
      Buffer.from(`${[...preface, ...contents].join('\r\n\r\n')}\r\n`),
      true,
    );
    for (const sheet of sheets) {
      const file = begin(`${sheet.name}.csv`);
      const headers = await sheet.headers(tx);
      file.push(csvOf([headers]));
      for await (const rows of sheet.batches(tx, headers)) {
        if (rows.length > 0) file.push(csvOf(rows, { continues: true }));
        await flush();
      }
      file.push(new Uint8Array(), true);
    }
    for (const id of await photoIds(tx)) {
      for (const { bytes } of await tx.query('select bytes from photo where id = $1', [id]))
        begin(`photos/${id}.jpg`).push(bytes, true);
      await flush();
    }
    for (const id of await attachmentIds(tx)) {
      const files = await tx.query('select type, bytes from circular_attachment where id = $1', [
        id,
      ]);
      for (const { type, bytes } of files)
        begin(`attachments/${id}.${type === 'application/pdf' ? 'pdf' : 'jpg'}`).push(bytes, true);
      await flush();
    }
    zip.end();
    await flush();
  });
}
