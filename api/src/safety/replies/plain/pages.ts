import type { ReplyPage } from '#contracts/safety/replies';
import { formatDay, wallClock } from '#domain/days';
import { endsSearch } from '#domain/safety/issue';
import { answerText, describeSureness } from '#domain/statements';
import { language, t } from '#domain/language';
import { type Standing, standingOf, withoutTitle } from '#domain/safety/reply-standing';
import { goesBeyondMarks } from '#domain/causes';
import { html, type Html } from './html.js';
import { addressOf, card, layOut, PLAIN_REPLY_PATH, type Tone } from './layout.js';

const TONES: Record<Standing['state'], Tone> = {
  safe: 'good',
  checking: 'calm',
  missing: 'danger',
  unexplained: 'warn',
  mismatch: 'warn',
};

const link = (address: string, label: string, look = ''): Html =>
  html`<p><a class="button ${look}" href="${address}">${label}</a></p>`;

const ring = ({ school }: ReplyPage, look = ''): Html =>
  link(`tel:+91${school.phone}`, `${t('Ring the school')}: ${school.phone}`, look);

function form(fields: Record<string, string>, label: string, look: string): Html {
  return html`<form method="post" action="${PLAIN_REPLY_PATH}">
    ${Object.entries({ ...fields, lang: language() }).map(
      ([name, value]) => html`<input type="hidden" name="${name}" value="${value}" />`,
    )}
    <button type="submit" class="button ${look}">${label}</button>
  </form>`;
}

export function replyPage(token: string, page: ReplyPage, now: Date): string {
  const { state, title, advice, otherwise } = standingOf(page);
  const buttons = page.answers.map((answer) => {
    const label = answerText(page.studentName, answer, goesBeyondMarks(page));
    const look = otherwise ? '' : answer === 'at-home' ? 'main' : 'urgent';
    return endsSearch(page, answer)
      ? link(addressOf(token, { ask: 'yes' }), label, look)
      : form({ token, answer }, label, look);
  });
  const lead = t('Class {{className}} · {{date}}', {
    className: page.className,
    date: formatDay(page.date),
  });
  const body = html`<p class="muted">${withoutTitle(page.description, title)}</p>
    <p><b>${advice}</b></p>
    ${!otherwise && buttons} ${ring(page, state === 'missing' ? 'urgent' : '')}
    ${
      otherwise &&
      buttons.length > 0 &&
      html`<p class="muted otherwise">${otherwise}</p>
        ${buttons}`
    }`;
  const content = html`${card(TONES[state], title, lead, body)}${timeline(token, page, now)}`;
  return layOut(token, title, page.school.name, content);
}

/** It never refreshes by itself, which could move a button under a finger. */
function timeline(token: string, page: ReplyPage, now: Date): Html {
  function moment(instant: Date): string {
    const { day, time } = wallClock(instant, page.school.timeZone);
    return day === page.date ? time : `${formatDay(day)}, ${time}`;
  }
  return html`<div class="card">
    <div class="body">
      <h2>${t('What had happened by {{time}}', { time: moment(now) })}</h2>
      ${link(addressOf(token), t('Check for news'))}
      <ol>
        ${page.timeline.map(({ at, text }) => html`<li><b class="muted">${moment(new Date(at))}</b> ${text}</li>`)}
      </ol>
    </div>
  </div>`;
}

export function questionPage(token: string, page: ReplyPage): string {
  const name = page.studentName;
  const {
    question: title,
    effect,
    no,
  } = describeSureness(name, {
    beyondMarks: goesBeyondMarks(page),
    calm: page.held,
  });
  const body = html`<p>${effect}</p>
    ${form({ token, answer: 'at-home', sure: 'yes' }, t('Yes, {{name}} is safe', { name }), 'main')}
    ${link(addressOf(token), no)}`;
  return layOut(token, title, page.school.name, card('warn', title, null, body));
}

export function lapsedPage(token: string): string {
  const title = t('This link no longer works');
  const advice = t(
    'A link lasts 24 hours. If you are unsure where your child is, ring the school now. Otherwise, open the newest message.',
  );
  return layOut(token, title, 'Haazir', card('warn', title, null, html`<p>${advice}</p>`));
}

/** `page` is there if it could be read before the failure. */
export function failurePage(token: string, title: string, cause: string, page?: ReplyPage): string {
  const body = html`<p>${cause}</p>
    <p><b>${t('If you are worried, ring the school now.')}</b></p>
    ${page && ring(page, 'urgent')} ${link(addressOf(token), t('Open the page again'))}`;
  return layOut(token, title, page?.school.name ?? 'Haazir', card('warn', title, null, body));
}
