/** A reason not to go on that needs no stack trace. */
export class Refusal extends Error {}
