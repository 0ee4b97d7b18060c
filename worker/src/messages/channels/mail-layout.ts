import { language, t } from '#domain/language';
import type { Letter } from '#core/messages/letters/write-letter';

const BRAND = '#0f4c5c';
const ACCENTS = {
  urgent: '#b42318',
  good: '#15703c',
  plain: BRAND,
};

function escape(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** Mail programs drop style sheets, so styles are inline. */
export function layOut(
  subject: string,
  { tone = 'plain', paragraphs, action, ring, footnote }: Letter,
  publicUrl: string,
  unsubscribeUrl?: string,
): { subject: string; text: string; html: string } {
  const accent = ACCENTS[tone];
  const link = action && { label: action.label, url: publicUrl + action.path };
  const text = [
    subject,
    ...paragraphs,
    link && `${link.label}: ${link.url}`,
    ring && `${t('Ring the school')}: ${ring}`,
    footnote,
    unsubscribeUrl && `${t('Stop mail like this')}: ${unsubscribeUrl}`,
  ].filter(Boolean);
  const button = link
    ? `<a href="${escape(link.url)}" style="display:inline-block;margin-top:8px;padding:12px 22px;border-radius:10px;background:${accent};color:#fff;font-weight:600;text-decoration:none">${escape(link.label)}</a>`
    : '';
  const call = ring
    ? `<a href="tel:${escape(ring)}" style="display:inline-block;margin-top:8px;padding:11px 21px;border:1px solid ${accent};border-radius:10px;color:${accent};font-weight:600;text-decoration:none">${t('Ring the school')}</a>`
    : '';
  const stop = unsubscribeUrl
    ? ` <a href="${escape(unsubscribeUrl)}" style="color:inherit">${t('Stop mail like this')}</a>`
    : '';
  const html = `<!doctype html>
<html lang="${language()}">
<head><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>${escape(subject)}</title></head>
<body style="margin:0;padding:24px 12px;background:#f7f5f0;color:#1c2628;font:16px/1.5 Mukta,'Segoe UI',Roboto,Arial,sans-serif">
<div style="max-width:520px;margin:0 auto;overflow-wrap:anywhere">
<p style="margin:0 0 12px;color:${BRAND};font-size:22px;font-weight:700">Haazir</p>
<div style="padding:24px;border-top:4px solid ${accent};border-radius:12px;background:#fff">
<h1 style="margin:0 0 16px;color:${accent};font-size:21px;line-height:1.3">${escape(subject)}</h1>
${paragraphs.map((each) => `<p style="margin:0 0 14px;white-space:pre-line">${escape(each)}</p>`).join('\n')}
${button}
${call}
</div>
<p style="margin:14px 4px;color:#566366;font-size:13px">${escape(footnote)}${stop}</p>
</div>
</body>
</html>`;
  return { subject, text: text.join('\n\n'), html };
}
