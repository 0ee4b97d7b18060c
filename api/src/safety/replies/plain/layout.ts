import { language, type Language, LANGUAGES, nameOfLanguage, t } from '#domain/language';
import { html, type Html } from './html.js';

export const PLAIN_REPLY_PATH = '/reply/plain';

export type Tone = 'danger' | 'warn' | 'good' | 'calm';

export function addressOf(
  token: string,
  more: { lang?: Language; ask?: 'yes' } = {},
  path = PLAIN_REPLY_PATH,
): string {
  return `${path}?${new URLSearchParams({ token, lang: language(), ...more }).toString()}`;
}

// Nothing here is newer than CSS 2, except rounded corners, box-sizing and the letters of the languages' names.
// prettier-ignore
const STYLE = html`<style>
@font-face { font-family: 'Language Names'; font-weight: bold; src: url(/language-names.woff) format('woff') }
body { max-width: 480px; margin: 0 auto; padding: 0 16px 24px; background: #f7f5f0; color: #1c2628; font: 17px/1.4 sans-serif; word-wrap: break-word }
h1 { margin: 0; font-size: 23px; line-height: 1.25 }
h2 { margin: 0; font-size: 18px }
p, form { margin: 12px 0 0 }
a { color: #0f4c5c }
ol { margin: 0; padding: 0; list-style: none }
li { margin-top: 10px; font-size: 15px }
.top { padding: 14px 0 12px; color: #0a3440 }
.languages { margin: -12px -6px 0 }
.languages a { display: inline-block; min-width: 32px; padding: 12px 6px; font: bold 15px/20px 'Language Names', sans-serif }
.card { margin-bottom: 16px; overflow: hidden; border: 1px solid #e4e0d7; border-radius: 16px; background: #fff }
.head { padding: 16px }
.head p { margin-top: 4px; font-size: 15px }
.body { padding: 4px 16px 16px }
.body h2 { margin-top: 12px }
.danger { background: #b01e16; color: #fff }
.warn { background: #fff6dd; color: #7a5200 }
.good { background: #e9f7ee; color: #14683a }
.calm { background: #e9f3fd; color: #17569c }
.muted { color: #566366 }
.otherwise { padding-top: 12px; border-top: 1px solid #e4e0d7 }
.button { display: block; -webkit-box-sizing: border-box; box-sizing: border-box; width: 100%; margin: 0; padding: 13px 16px; border: 1px solid #bcd9df; border-radius: 12px; background: #fff; color: #0f4c5c; font: bold 18px/1.3 sans-serif; text-align: center; text-decoration: none; white-space: normal; word-wrap: break-word; cursor: pointer }
.button.main { border-color: #0f4c5c; background: #0f4c5c; color: #fff }
.button.urgent { border-color: #b01e16; background: #b01e16; color: #fff }
</style>`;

export function card(tone: Tone, title: string, lead: string | null, body: Html): Html {
  return html`<div class="card">
    <div class="head ${tone}">
      <h1>${title}</h1>
      ${lead && html`<p>${lead}</p>`}
    </div>
    <div class="body">${body}</div>
  </div>`;
}

/** A whole page that needs no script, and nothing else to be fetched. */
export function layOut(
  token: string,
  title: string,
  from: string,
  content: Html,
  path?: string,
): string {
  const others = LANGUAGES.filter((each) => each !== language());
  return html`<!doctype html>
    <html lang="${language()}">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="robots" content="noindex" />
        <title>${title} · Haazir</title>
        ${STYLE}
      </head>
      <body>
        <div class="top" role="banner"><b>${from}</b></div>
        <div class="languages" role="navigation" aria-label="${t('Language')}">
          ${others.map(
            (lang) =>
              html`<a lang="${lang}" href="${addressOf(token, { lang }, path)}"
                >${nameOfLanguage(lang)}</a
              > `,
          )}
        </div>
        <div role="main">${content}</div>
      </body>
    </html>`.markup;
}
