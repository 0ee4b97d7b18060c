import { language, t } from '#domain/language';
import type { AlertType } from '#domain/messages/alerts';
import { isTextChannel } from '#domain/messages/channels';
import type { Mailing } from '#domain/messages/mailings';
import type { Notice, NoticeOf } from '#domain/messages/notices';
import { withQuery } from '#domain/messages/subject-path';
import type { Config } from '#platform/config';
import type { Delivery } from '#platform/entities/messages';
import { newShortToken } from '#platform/secrets';
import type { Sql } from '#platform/sql';
import { schoolToName } from '../delivery/other-roles.js';
import { mintToken } from '../tokens/mint-token.js';
import { codeOf, isCodeGood } from '../tokens/mobile-codes.js';
import { ACCOUNT_LETTERS } from './account-letters.js';
import { ATTENDANCE_LETTERS } from './attendance-letters.js';
import { CIRCULAR_LETTERS } from './circular-letters.js';
import { CLOSING_LETTERS } from './closing-letters.js';
import { GATE_LETTERS } from './gate-letters.js';
import { ISSUE_LETTERS } from './issue-letters.js';
import { LEAVE_LETTERS } from './leave-letters.js';
import { LINK_LETTERS } from './link-letters.js';
import { TRIP_LETTERS } from './trip-letters.js';
import { MUSTER_LETTERS } from './muster-letters.js';
import { OPERATIONS_LETTERS } from './operations-letters.js';
import { PHONE_LETTERS } from './phone-letters.js';
import { RESULTS_LETTERS } from './results-letters.js';
import { RUN_LETTERS } from './run-letters.js';
import { SCHOOL_LETTERS } from './school-letters.js';
import { REFUSAL_LETTERS } from './refusal-letters.js';
import { SIGHTING_LETTERS } from './sighting-letters.js';
import { SUMMARY_LETTERS } from './summary-letters.js';
import { type Draft, sentBy, type Wording, type Wordings } from './wording.js';
import { COLLECTOR_LETTERS } from './collector-letters.js';

const LETTERS: Wordings<Notice['type']> = {
  ...ACCOUNT_LETTERS,
  ...SCHOOL_LETTERS,
  ...CIRCULAR_LETTERS,
  ...LINK_LETTERS,
  ...COLLECTOR_LETTERS,
  ...ATTENDANCE_LETTERS,
  ...LEAVE_LETTERS,
  ...ISSUE_LETTERS,
  ...SIGHTING_LETTERS,
  ...CLOSING_LETTERS,
  ...GATE_LETTERS,
  ...REFUSAL_LETTERS,
  ...TRIP_LETTERS,
  ...MUSTER_LETTERS,
  ...RUN_LETTERS,
  ...SUMMARY_LETTERS,
  ...RESULTS_LETTERS,
  ...OPERATIONS_LETTERS,
  ...PHONE_LETTERS,
};

export function wordingOf<Type extends Notice['type']>(type: Type): Wording<NoticeOf<Type>> {
  return LETTERS[type];
}

export function headline(notice: Notice): string {
  return wordingOf(notice.type).headline(notice);
}

export function mailingOf({ type }: Notice): Mailing | undefined {
  return wordingOf(type).mailing;
}

type Envelope = Pick<Delivery, 'content' | 'about' | 'issueId'>;

function pageOf({ content, about, issueId }: Envelope): string | undefined {
  const child = content.studentId ?? about?.[0];
  return wordingOf(content.type).page?.(content, { child, issueId });
}

export interface InApp {
  type: AlertType;
  text: string;
  path: string;
}

/** A notice as a notification inside the app, or null if it has no place there. */
export function inApp(envelope: Envelope): InApp | null {
  const { content: notice } = envelope;
  const { bell, bellText } = wordingOf(notice.type);
  const path = pageOf(envelope);
  if (!bell || !path) return null;
  const text = headline(notice);
  const type = typeof bell === 'function' ? bell(notice) : bell;
  return { type, text: bellText?.(notice, text) ?? text, path };
}

export interface Letter extends Omit<Draft, 'button' | 'link'> {
  action?: { label: string; path: string };
  footnote: string;
}

/**
 * Tokens are made here, as the message goes, so that none is ever stored or queued. Gives null if
 * what the token is for has gone meanwhile, except that an alert then goes without its reply link.
 */
export async function writeLetter(
  sql: Sql,
  config: Config,
  delivery: Delivery,
  address: string,
): Promise<Letter | null> {
  const { content: notice, channel } = delivery;
  const wording = wordingOf(notice.type);
  const request = wording.token?.(notice, delivery);
  const secret = isTextChannel(channel) ? newShortToken() : undefined;
  const codeId = wording.codeId?.(notice);
  if (codeId && !(await isCodeGood(sql, codeId))) return null;
  const token = codeId
    ? codeOf(config, codeId)
    : request && (await mintToken(sql, { ...request, address }, secret));
  if (request && !token && request.purpose !== 'reply') return null;

  const { button, link, ...draft } = wording.letter(notice, { address, token: token ?? '' });
  const page = pageOf(delivery);
  const path = link ?? (page && withQuery(page, { school: await schoolToName(sql, delivery) }));
  return {
    footnote: notice.school ? sentBy(notice.school) : '',
    ...draft,
    action: path ? { label: button ?? t('Open Haazir'), path: withLanguage(path) } : undefined,
  };
}

/** The page then opens in the letter's language, also for someone with no account. */
function withLanguage(path: string): string {
  return language() === 'en' ? path : withQuery(path, { lang: language() });
}
