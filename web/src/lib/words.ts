import { locale } from '#domain/language';

/** "1 pupil", "2 pupils" */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString(locale())} ${count === 1 ? one : many}`;
}

/** "Asha, Ravi and Meena" */
export function listed(names: string[]): string {
  return new Intl.ListFormat(locale()).format(names);
}
