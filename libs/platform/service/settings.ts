import { statement } from '../upkeep.js';

/** For schools that sign up from now on. */
export const setDefaultYearStart = statement('update service_setting set year_start_month = $1');

export const keepFirstPushKeys = statement(
  'update service_setting set push_keys = $1 where push_keys is null',
);

export const recordMigration = statement('insert into mikro_orm_migrations (name) values ($1)');

/**
 * No server starts until `finishRestore`. A dump lists itself as a running backup, with its time,
 * unless it was made by hand. Then $1 is taken for when it was made.
 */
export const beginRestore = statement(
  `update service_setting
   set restoring_from = coalesce((select max(at) from backup where state = 'running'), $1)`,
);
export const finishRestore = statement('update service_setting set restoring_from = null');
