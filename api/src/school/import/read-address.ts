import type { RosterField } from '#contracts/school/roster-import';
import { t } from '#domain/language';
import { nameKey } from '#domain/names';
import type { Cells } from '../../files/table/cells.js';
import { readIdentifier, readText } from '../../files/values/text.js';

const STREET = ['address', 'address2', 'address3'] as const;
const PLACE = ['city', 'district', 'state', 'pinCode'] as const;
const MOST_LENGTH = 500;

/** One line, from however many columns the file spreads it over. */
export function readAddress(cells: Cells<RosterField>): {
  address: string | null;
  hasStreet: boolean;
} {
  const parts: string[] = [];
  let hasStreet = false;
  for (const field of [...STREET, ...PLACE]) {
    const read = field === 'pinCode' ? readIdentifier : readText;
    const part = cells.lenient(field, (text) => read(text, MOST_LENGTH));
    if (!part) continue;
    const isStreet = STREET.some((each) => each === field);
    hasStreet ||= isStreet;
    // The street's column often ends with the town already, but "Pune Road" is not Pune.
    const said = parts.flatMap((each) => each.split(/[,-]/)).map(nameKey);
    if (!isStreet && said.some((each) => ` ${each}`.endsWith(` ${nameKey(part)}`))) continue;
    if ([...parts, part].join(', ').length <= MOST_LENGTH) parts.push(part);
    else
      cells.warn(
        field,
        t('The address is longer than {{mostLength}} characters, so this part was left out', {
          mostLength: MOST_LENGTH,
        }),
      );
  }
  return { address: parts.join(', ') || null, hasStreet };
}
