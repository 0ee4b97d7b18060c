/** "1 pupil", "2 pupils" */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString('en-IN')} ${count === 1 ? one : many}`;
}

/** "Asha, Ravi and Meena" */
export function listed(names: string[]): string {
  return new Intl.ListFormat('en-IN').format(names);
}
