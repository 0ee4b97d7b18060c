import { parse } from 'csv-parse/sync';
import { unzipSync } from 'fflate';

/** Each file of a ZIP as text. */
export function unzip(bytes: Buffer): Record<string, string> {
  const files = Object.entries(unzipSync(bytes));
  return Object.fromEntries(files.map(([name, file]) => [name, Buffer.from(file).toString()]));
}

export function rowsOf(csv: string): Record<string, string>[] {
  return parse(csv, { bom: true, columns: true });
}
