function squeeze(text: string): string {
  return text
    .replace(/(?<=[a-z])(?=[A-Z])/g, ' ')
    .toLowerCase()
    .split(/[^\p{L}\p{M}\d]+/u)
    .filter((word) => !/^(of|the|and|or|का|की|के|एवं|व|आणि)$/.test(word))
    .join('')
    .replaceAll('\u093c', '');
}

/** A header's letters and digits, in each of its languages. */
export function headerForms(header: string): string[] {
  // A hint in brackets, and the same header in two languages, are common.
  const unhinted = header.replace(
    /\([^)]*(dd|yy|required|optional|digit|block|capital|english|full)[^)]*\)/i,
    '',
  );
  const bilingual = /[a-z]/i.test(header) && /[\u0900-\u097f]/.test(header);
  const forms = bilingual
    ? [unhinted.replace(/[^ -~]/g, ''), unhinted.replace(/[!-~]/g, '')]
    : [unhinted];
  return forms.map(squeeze);
}
