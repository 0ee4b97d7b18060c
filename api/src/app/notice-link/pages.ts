import type { FamilyNotice } from '#contracts/school/circulars';
import { dayIn, formatDay } from '#domain/days';
import { language, t } from '#domain/language';
import { NOTICE_LINK_PATH } from '#domain/messages/short-link';
import {
  answerLabel,
  answerNote,
  answerRows,
  ANSWERS_TO,
  attachmentLabel,
  type Question,
} from '#domain/circulars';
import { html, type Html } from '../../safety/replies/plain/html.js';
import { card, layOut } from '../../safety/replies/plain/layout.js';

export const ATTACHMENT_PATH = `${NOTICE_LINK_PATH}/attachment`;

export function addressOf(token: string, path = NOTICE_LINK_PATH): string {
  return `${path}?${new URLSearchParams({ token, lang: language() }).toString()}`;
}

const link = (address: string, label: string): Html =>
  html`<p><a class="button" href="${address}">${label}</a></p>`;

export function noticePage(token: string, notice: FamilyNotice): string {
  const { kind, text, at, author, school, asks, attachment, children } = notice;
  const title = kind === 'rehearsal' ? t('Only a test') : t('Notice');
  const names = children.map(({ name }) => name).join(', ');
  const lead = [names, formatDay(dayIn(new Date(at), school.timeZone)), author].filter(Boolean);
  const isDone = children.every(({ answer }) => answer);
  const body = html`<p>${text.split(/\r?\n/).map((line) => html`${line}<br />`)}</p>
    ${attachment && link(addressOf(token, ATTACHMENT_PATH), attachmentLabel(attachment))}
    ${asks && answerRows(asks, children).map((row) => answerForm(token, notice, asks, row))}`;
  const content = html`${card(isDone ? 'good' : 'calm', title, lead.join(' · '), body)}
  ${link(`tel:+91${school.phone}`, `${t('Ring the school')}: ${school.phone}`)}`;
  return layOut(token, title, school.name, content, NOTICE_LINK_PATH);
}

/** A form to each button, since some old browsers send every button of a form. */
function answerForm(
  token: string,
  { children, takesAnswers }: FamilyNotice,
  asks: Question,
  row: FamilyNotice['children'],
): Html {
  const child = row.length < children.length ? row[0] : undefined;
  const own = row.every(({ answer }) => answer) ? row[0]?.answer : null;
  const fields = { token, lang: language(), ...(child && { studentId: child.studentId }) };
  const forms = ANSWERS_TO[asks].map(
    (answer) =>
      html`<form method="post" action="${NOTICE_LINK_PATH}">
        ${Object.entries({ ...fields, answer }).map(
          ([name, value]) => html`<input type="hidden" name="${name}" value="${value}" />`,
        )}
        <button type="submit" class="button ${(answer === own || answer === 'seen') && 'main'}">
          ${answerLabel(answer)}
        </button>
      </form>`,
  );
  return html`${child && html`<h2 class="otherwise">${child.name}</h2>`}
    <p><b>${answerNote(row, takesAnswers)}</b></p>
    ${takesAnswers && own !== 'seen' && forms}`;
}

export function failurePage(
  token: string,
  title: string,
  cause: string,
  mayRetry: boolean,
): string {
  const body = html`<p>${cause}</p>
    ${mayRetry && link(addressOf(token), t('Open the page again'))}`;
  return layOut(token, title, 'Haazir', card('warn', title, null, body), NOTICE_LINK_PATH);
}
