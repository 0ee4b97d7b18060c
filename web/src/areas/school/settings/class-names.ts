import type { ClassView } from '#contracts/school/roster';
import { className } from '#domain/grades';
import { t } from '#domain/language';
import type { Choice } from '../../../components/choices';

export function classChoices(classes: ClassView[]): Choice<string>[] {
  return classes.map((each) => ({ value: each.id, label: className(each) }));
}

/** For a filter, in which the empty value is every class. */
export function classesOrAll(classes: ClassView[]): Choice<string>[] {
  return [{ value: '', label: t('All classes') }, ...classChoices(classes)];
}

/** In the school's order, and only those that the caller can see. */
export function classNames(classes: ClassView[], ids: string[]): string[] {
  return classes.filter(({ id }) => ids.includes(id)).map(className);
}
