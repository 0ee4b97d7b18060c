/** A name for comparing: letter case, dots, apostrophes and spacing make no difference. */
export function nameKey(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/['’\u200c\u200d]/g, '')
    .replace(/[\s.,-]+/g, ' ')
    .trim();
}

/** Whether what a parent typed is the pupil's full, first or last name. */
export function nameFits(typed: string, fullName: string): boolean {
  const words = nameKey(fullName).split(' ');
  const forms = [words.join(' '), words[0], words.at(-1), [words[0], words.at(-1)].join(' ')];
  return forms.includes(nameKey(typed));
}
