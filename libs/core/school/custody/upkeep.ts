import { due, statement } from '#platform/upkeep';

export const reapplyRemovedCollectors = statement(
  `delete from collector using ${due('collector')} where key = journal_key(id)`,
);
