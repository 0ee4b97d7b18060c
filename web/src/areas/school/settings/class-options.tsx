import type { ReactElement } from 'react';
import type { ClassView } from '#contracts/school/roster';
import { className } from '#domain/grades';

/** The options of a `select` whose value is a class's id. */
export function ClassOptions({ classes = [] }: { classes?: ClassView[] }): ReactElement[] {
  return classes.map((each) => (
    <option key={each.id} value={each.id}>
      {className(each)}
    </option>
  ));
}
