/** Why a cell cannot be used, in words that follow its quoted text. */
export class Fault {
  constructor(readonly cause: string) {}
}

export type Reading<Value> = Value | Fault;

/** What offices and programs write for "nothing". Nil, Nan and Na are also names, so case matters. */
const NOTHING = /^([-._]+|n[./] ?a\.?|#n\/a|null|none|not (available|applicable)|unknown)$/i;
const NOTHING_IN_THIS_CASE = /^(NA|na|NIL|nil|NaN|nan)$/;

export function isBlank(text: string): boolean {
  return text === '' || NOTHING.test(text) || NOTHING_IN_THIS_CASE.test(text);
}

/** Indian scripts have their own digits, all at the same place in their blocks. */
export function asciiDigits(text: string): string {
  return text.replace(/[\u0966-\u0d6f]/g, (character) =>
    /\p{Nd}/u.test(character) ? String((character.charCodeAt(0) - 6) % 16) : character,
  );
}
