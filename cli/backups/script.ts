import pg from 'pg';
import type { Runner } from '#platform/upkeep';

/** Collects statements for psql to run later, in the transaction that loads a dump. It gives no rows. */
export class Script implements Runner {
  text = '';

  add(statement: string): void {
    this.text += `${statement};\n`;
  }

  queryUnprepared(statement: string, values: readonly unknown[]): Promise<never[]> {
    const given = values.length > 0 ? `(${values.map(literalOf).join()})` : '';
    this.add(`prepare step as ${statement};\nexecute step${given};\ndeallocate step`);
    return Promise.resolve([]);
  }
}

function literalOf(value: unknown): string {
  if (Array.isArray(value)) return `array[${value.map(literalOf).join()}]`;
  return pg.escapeLiteral(value instanceof Date ? value.toISOString() : String(value));
}
