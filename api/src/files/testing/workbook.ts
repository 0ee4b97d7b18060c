import { strToU8, zipSync } from 'fflate';
import { columnLetters } from '../table/sheet.js';

/** Styles: 1 is a date, and 2 the format 0000. */
type Cell = string | number | null | { value: number; style: number };

interface Tab {
  name: string;
  rows: Cell[][];
  merged?: string[];
  hidden?: boolean;
}

const SCHEMAS = 'http://schemas.openxmlformats.org';
const TYPES = `${SCHEMAS}/officeDocument/2006/relationships`;
const MEDIA = 'application/vnd.openxmlformats-officedocument.spreadsheetml';
const escape = (text: string) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
const relations = (targets: string[][]) =>
  `<Relationships>${targets
    .map(
      ([type, target], i) =>
        `<Relationship Id="r${i}" Type="${TYPES}/${type}" Target="${target}"/>`,
    )
    .join('')}</Relationships>`;

/** An XLSX file with shared strings, as Excel writes them. */
export function workbook(tabs: Tab[], { from1904 = false, parts = {} } = {}) {
  const strings: string[] = [];
  function cellXml(cell: Cell, at: string) {
    if (cell === null) return '';
    if (typeof cell === 'string') return `<c r="${at}" t="s"><v>${strings.push(cell) - 1}</v></c>`;
    const { value, style } = typeof cell === 'number' ? { value: cell, style: 0 } : cell;
    return `<c r="${at}" s="${style}"><v>${value}</v></c>`;
  }
  const sheets = tabs.map(({ rows, merged = [] }, i) => [
    `xl/worksheets/sheet${i}.xml`,
    `<worksheet><sheetData>${rows
      .map(
        (row, y) =>
          `<row r="${y + 1}">${row.map((cell, x) => cellXml(cell, columnLetters(x) + (y + 1))).join('')}</row>`,
      )
      .join(
        '',
      )}</sheetData><mergeCells>${merged.map((ref) => `<mergeCell ref="${ref}"/>`).join('')}</mergeCells></worksheet>`,
  ]);
  const files = {
    '[Content_Types].xml': `<Types xmlns="${SCHEMAS}/package/2006/content-types">${Object.entries({
      workbook: 'sheet.main',
      styles: 'styles',
      sharedStrings: 'sharedStrings',
    })
      .map(
        ([part, type]) =>
          `<Override PartName="/xl/${part}.xml" ContentType="${MEDIA}.${type}+xml"/>`,
      )
      .join('')}</Types>`,
    '_rels/.rels': relations([['officeDocument', 'xl/workbook.xml']]),
    'xl/_rels/workbook.xml.rels': relations([
      ...tabs.map((_, i) => ['worksheet', `worksheets/sheet${i}.xml`]),
      ['sharedStrings', 'sharedStrings.xml'],
      ['styles', 'styles.xml'],
    ]),
    'xl/workbook.xml': `<workbook xmlns="${SCHEMAS}/spreadsheetml/2006/main" xmlns:r="${TYPES}"><workbookPr date1904="${from1904}"/><sheets>${tabs
      .map(
        ({ name, hidden }, i) =>
          `<sheet name="${name}" state="${hidden ? 'hidden' : 'visible'}" r:id="r${i}"/>`,
      )
      .join('')}</sheets></workbook>`,
    'xl/styles.xml':
      '<styleSheet><numFmts><numFmt numFmtId="164" formatCode="0000"/></numFmts><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/><xf numFmtId="164"/></cellXfs></styleSheet>',
    'xl/sharedStrings.xml': `<sst>${strings.map((text) => `<si><t>${escape(text)}</t></si>`).join('')}</sst>`,
    ...Object.fromEntries(sheets),
    ...parts,
  };
  const packed = Object.entries<string>(files).map(([path, xml]) => [path, strToU8(xml)]);
  return Buffer.from(zipSync(Object.fromEntries(packed), { level: 1 }));
}
