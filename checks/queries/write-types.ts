import { readFileSync, writeFileSync } from 'node:fs';
import type { Sql } from 'postgres';
import { ENTITIES, snakeCase } from '../entities.ts';
import { placeOf } from '../program.ts';
import type { Statement } from '../statements.ts';
import { describer } from './describe.ts';

const FILE = 'libs/platform/queries.generated.ts';

/** Has PostgreSQL check each statement, and writes their types. Gives the faults. */
export async function writeTypes(
  sql: Sql,
  statements: Statement[],
  onlyCheck: boolean,
): Promise<string[]> {
  const describe = await describer(sql, entityType);
  const faults: string[] = [];
  const entries = new Set<string>();
  for (const { at, text } of statements) {
    try {
      if (text === undefined)
        throw new Error('the text is not a constant. A fragment needs `as const`');
      entries.add(`  ${JSON.stringify(text)}: ${await describe(text)};\n`);
    } catch (error) {
      faults.push(`${placeOf(at)}: ${(error as Error).message}`);
    }
  }
  const body = [...entries].sort().join('');
  const imports = [...new Set(ENTITIES.map(({ file }) => file))]
    .filter((file) => body.includes(`typeof ${file}.`))
    .map((file) => `import type * as ${file} from './entities/${file}.js';\n`);
  const source = `// Written by \`npm run queries\`, from the statements in the source and the migrated schema.
import type { InferEntity } from '@mikro-orm/postgresql';
${imports.sort().join('')}
type Of<Entity, Key extends keyof InferEntity<Entity>> = NonNullable<InferEntity<Entity>[Key]>;
type Nothing = null | undefined;

export interface Queries {
${body}}
`;
  if (!onlyCheck) writeFileSync(FILE, source);
  else if (readFileSync(FILE, 'utf8') !== source)
    faults.push(`${FILE} is out of date. Run: npm run queries`);
  return faults;
}

function entityType(table: string, column: string): string | undefined {
  const entity = ENTITIES.find((each) => each.table === table);
  const property = entity?.typed.find((each) => snakeCase(each) === column);
  return entity && property && `Of<typeof ${entity.file}.${entity.name}, '${property}'>`;
}
