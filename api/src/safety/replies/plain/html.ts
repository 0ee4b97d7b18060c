/** Markup that is safe to send. Only `html` makes one. */
export interface Html {
  readonly markup: string;
}

type Part = Html | Html[] | string | false | null | undefined;

function markupOf(part: Part): string {
  if (!part) return '';
  if (typeof part === 'string') return part.replace(/[&<>"']/g, (it) => `&#${it.charCodeAt(0)};`);
  return Array.isArray(part) ? part.map(markupOf).join('') : part.markup;
}

/** A template whose strings stay text. */
export function html(fixed: TemplateStringsArray, ...parts: Part[]): Html {
  return { markup: String.raw({ raw: fixed }, ...parts.map(markupOf)) };
}
