import type { Page } from '#contracts/fields';
import type { PhoneMessage } from '#contracts/operations/demo';
import type { Parsed } from '#contracts/routes';
import type { Sql } from '#platform/sql';
import { mapPage, readPage } from '../../http/paging.js';

export async function listMessages(
  sql: Sql,
  query: Parsed<'GET /demo/messages', 'query'>,
): Promise<Page<PhoneMessage>> {
  const page = await readPage(
    sql,
    query,
    `select id, recipient as "to", channel, subject, text, html, is_from_phone, state, buttons, call,
       received_at as at, jsonb_build_array(-position) as sort_key
     from inbox_mail
     where $1::text[] is null or recipient = any($1)`,
    [query.to?.split(',')],
  );
  return mapPage(page, ({ at, buttons, call, ...message }) => ({
    ...message,
    at: at.toISOString(),
    buttons: buttons.map(({ label }) => label),
    turns: call?.turns ?? [],
  }));
}
