/** Parents see no figure that is drawn from fewer pupils, since it would give away their marks. */
export const FEWEST_PUPILS = 5;

/** Groups in order of first appearance, by texts that match without regard to case. */
export function groupByName<Item>(
  items: Item[],
  namesOf: (item: Item) => (string | number)[],
): [Item, ...Item[]][] {
  const groups = new Map<string, [Item, ...Item[]]>();
  for (const item of items) {
    const key = namesOf(item).join('\n').toLowerCase();
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return [...groups.values()];
}

/** A sitting is the exams that share a name, a term and an academic year, such as a half-yearly. */
export function sittingsOf<Item extends { exam: string; term: string; year: number }>(
  exams: Item[],
): [Item, ...Item[]][] {
  return groupByName(exams, ({ exam, term, year }) => [exam, term, year]);
}
