import { t } from '#domain/language';

/** The cells of a column copied from a spreadsheet, or why it cannot go into `room` rows. */
export function readPaste(pasted: string, room: number): string[] | { refusal: string } {
  const cells = pasted.trimEnd().split(/\r\n|[\r\n]/);
  if (cells.some((cell) => cell.includes('\t'))) {
    return { refusal: t('Nothing was pasted. Copy only the column of marks.') };
  }
  if (cells.length > room) {
    return {
      refusal: t(
        'Nothing was pasted. Rows copied: {{rows}}. Pupils from here down: {{room}}. Leave out any heading or total.',
        { rows: cells.length, room },
      ),
    };
  }
  return cells.map((cell) => cell.trim());
}
