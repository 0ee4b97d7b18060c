import { statement } from '#platform/upkeep';

/** A dump sees itself as running. $1 is its size. */
export const closeOpenBackups = statement(
  `with unstarted as (delete from backup where state = 'waiting')
   update backup set state = 'done', bytes = $1 where state = 'running'`,
);

/** The backups made after the dump stay on the list, or their files would never be removed. */
export const relistBackups = statement(
  'insert into backup select * from jsonb_populate_recordset(null::backup, $1) on conflict do nothing',
);

/**
 * Brings in the entries of $1 that the backup lacks, to be applied if $2. Those that are not to be
 * applied come in all the same, or the restore of a later backup would apply them.
 */
export const addToJournal = statement(
  `insert into journal as old (kind, key, state, version, applied)
   select *, not $2 from jsonb_to_recordset($1) as entry(kind text, key text, state jsonb, version bigint)
   on conflict (kind, key) do update
     set state = excluded.state, version = excluded.version, applied = excluded.applied, copied = false
     where excluded.version >= old.version
       and (excluded.version, excluded.state) is distinct from (old.version, old.state)`,
);

export const markJournalApplied = statement(
  'update journal set applied = true where not applied returning kind',
);
