import { locale } from '#domain/language';

/** "Asha, Ravi and Meena" */
export function listed(names: string[]): string {
  return new Intl.ListFormat(locale()).format(names);
}
