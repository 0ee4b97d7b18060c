import { posix } from 'node:path';
import { t } from '#domain/language';
import { Problem } from '../../http/problem.js';
import { unreadable } from '../notes.js';
import { MOST_ROWS_WITH_TITLES } from './limits.js';
import { readWorksheet, type Workbook } from './read-worksheet.js';
import type { Sheet } from './sheet.js';
import { tidyCell } from './tidy-cell.js';
import { type Attributes, WorkbookArchive } from './workbook-archive.js';
import { readFormats, readStrings } from './workbook-values.js';

const MOST_SHEETS = 1000;

export async function readWorkbook(bytes: Buffer): Promise<Sheet[]> {
  try {
    return await readSheets(await WorkbookArchive.open(bytes));
  } catch (error) {
    if (error instanceof Problem) throw error;
    throw unreadable(
      t('This file is damaged, or is not an Excel workbook. Please save it again as XLSX or CSV.'),
    );
  }
}

async function readSheets(archive: WorkbookArchive): Promise<Sheet[]> {
  const path = (await readRelations(archive, '')).get('officeDocument') ?? '';
  const parts = await readRelations(archive, path);
  const [strings, styles] = [parts.get('sharedStrings'), parts.get('styles')];
  const book: Workbook = {
    archive,
    strings: strings ? await readStrings(archive, strings) : [],
    formats: styles ? await readFormats(archive, styles) : [],
    from1904: false,
  };
  const tabs: Attributes[] = [];
  await archive.visit(path, {
    open(name, attributes) {
      if (name === 'sheet' && tabs.push(attributes) > MOST_SHEETS)
        throw new Error('Too many sheets');
      if (name === 'workbookPr') book.from1904 ||= /^(1|true)$/.test(attributes.date1904 ?? '');
    },
  });
  if (tabs.length === 0) throw new Error('No sheets');

  const sheets: Sheet[] = [];
  let rowsLeft = MOST_ROWS_WITH_TITLES;
  for (const tab of tabs) {
    const id = Object.entries(tab).find(([key]) => key.endsWith(':id'))?.[1] ?? '';
    const hidden = /hidden/i.test(tab.state ?? '');
    const rows = hidden ? [] : await readWorksheet(book, parts.get(id) ?? '', rowsLeft);
    rowsLeft -= rows.length;
    sheets.push({ name: tidyCell(tab.name ?? '').slice(0, 100), hidden, rows });
  }
  return sheets;
}

/** The paths that a part refers to, both by id and by kind. */
async function readRelations(archive: WorkbookArchive, part: string): Promise<Map<string, string>> {
  const { dir, base } = posix.parse(part);
  const paths = new Map<string, string>();
  await archive.visit(posix.join(dir, '_rels', `${base}.rels`), {
    open(name, { Id = '', Type = '', Target = '' }) {
      if (name !== 'Relationship') return;
      const path = posix.resolve('/', dir, Target).slice(1);
      paths.set(Id, path).set(posix.basename(Type), path);
    },
  });
  return paths;
}
