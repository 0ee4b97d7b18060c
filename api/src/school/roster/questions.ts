import type { Doubt } from '#domain/school/enrolment-days';
import { fieldProblem, Problem } from '../../http/problem.js';

/** What is unlikely in one request. It is all asked at once, since one `confirmed` answers it all. */
export class Questions {
  private readonly errors: { field: string; message: string }[] = [];

  constructor(private readonly confirmed: boolean) {}

  ask(field: string, message: string): void {
    this.errors.push({ field, message });
  }

  /** Throws at once for what cannot be right. */
  weigh(field: string, doubt: Doubt | null): void {
    if (doubt?.refused) throw fieldProblem('invalid-input', field, doubt.message);
    if (doubt) this.ask(field, doubt.message);
  }

  throwIfOpen(): void {
    const { errors } = this;
    if (this.confirmed || errors.length === 0) return;
    throw new Problem('unconfirmed', errors.map(({ message }) => message).join(' '), { errors });
  }
}
