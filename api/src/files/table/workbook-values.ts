import { addDays } from '#domain/days';
import { tidyCell } from './tidy-cell.js';
import type { WorkbookArchive, XmlVisitor } from './workbook-archive.js';

/** A date, or the least number of digits to show, as the format `0000` asks. */
export type NumberFormat = 'date' | number;

/** The built-in date formats, with those of East Asian versions of Excel. */
const DATE_FORMAT_IDS = /^(1[4-7]|22|2[7-9]|3[0-1]|3[4-6]|5[0-8])$/;
const LAST_SERIAL = 2_900_000;

/** By a cell's style number. */
export async function readFormats(archive: WorkbookArchive, path: string): Promise<NumberFormat[]> {
  const custom = new Map<string, NumberFormat>();
  const formats: NumberFormat[] = [];
  let inCellStyles = false;
  await archive.visit(path, {
    open(name, { numFmtId = '0', formatCode = '' }) {
      if (name === 'numFmt') custom.set(numFmtId, formatOf(formatCode.slice(0, 255)));
      if (name === 'cellXfs') inCellStyles = true;
      if (name === 'xf' && inCellStyles) {
        formats.push(custom.get(numFmtId) ?? (DATE_FORMAT_IDS.test(numFmtId) ? 'date' : 1));
      }
    },
    close(name) {
      if (name === 'cellXfs') inCellStyles = false;
    },
  });
  return formats;
}

function formatOf(code: string): NumberFormat {
  if (/^0+$/.test(code)) return code.length;
  return /[dy]|mmm/i.test(code.replace(/"[^"]*"|\[[^\]]*\]|\\.|general|standard/gi, ''))
    ? 'date'
    : 1;
}

export function numberText(stored: string, format: NumberFormat, from1904: boolean): string {
  const value = Number(stored);
  if (stored === '' || !Number.isFinite(value)) return tidyCell(stored);
  if (format === 'date' && value >= 1 && value < LAST_SERIAL) {
    return addDays(from1904 ? '1904-01-01' : '1899-12-30', Math.floor(value));
  }
  // A spreadsheet keeps 15 digits, so a longer number is no longer what was typed.
  if (Math.abs(value) >= 1e15) return value.toExponential(3).toUpperCase();
  const text = String(Number(value.toPrecision(15)));
  return format !== 'date' && /^\d+$/.test(text) ? text.padStart(format, '0') : text;
}

/** Gathers the runs of one string, without its pronunciation guide. */
export class RichText implements XmlVisitor {
  private text = '';
  private inGuide = false;

  open(name: string): void {
    if (name === 'rPh') this.inGuide = true;
  }

  close(name: string, text: string): void {
    if (name === 'rPh') this.inGuide = false;
    if (name === 't' && !this.inGuide) this.text += text;
  }

  take(): string {
    const text = this.text.replace(/_x([\dA-F]{4})_/g, (_, code: string) =>
      String.fromCharCode(parseInt(code, 16)),
    );
    this.text = '';
    return tidyCell(text);
  }
}

export async function readStrings(archive: WorkbookArchive, path: string): Promise<string[]> {
  const strings: string[] = [];
  const rich = new RichText();
  await archive.visit(path, {
    open: (name) => rich.open(name),
    close(name, text) {
      if (name === 'si') strings.push(rich.take());
      else rich.close(name, text);
    },
  });
  return strings;
}
