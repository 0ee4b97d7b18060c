/** SQL: the `key` and `state` of the journal's entries of one kind that are yet to be applied. */
export const due = <Kind extends string>(kind: Kind) =>
  `(select key, state from journal where kind = '${kind}' and not applied) due` as const;
