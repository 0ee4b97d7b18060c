/** SQL: the `key` and `state` of the journal's entries of one kind that are yet to be applied. */
export const due = (kind: string): string =>
  `(select key, state from journal where kind = '${kind}' and not applied) due`;
