import type { App } from './app.js';
import type { Client } from './client.js';

export const PDF = '%PDF-1.7\nThe list for the picnic\n%%EOF';

export function fileForm(bytes: string | Uint8Array<ArrayBuffer>, name = 'list.pdf') {
  const form = new FormData();
  form.set('file', new Blob([bytes], { type: 'application/pdf' }), name);
  return form;
}

/** A notice with a PDF, which asks to be seen. Gives its id. */
export async function addNotice(writer: Client, more = {}) {
  const { id: attachmentId } = await writer.must('POST', '/notice-attachments', fileForm(PDF));
  const notice = { text: 'The picnic is on Friday.', asks: 'seen', attachmentId, ...more };
  return (await writer.must('POST', '/notices', notice)).id;
}

/** The link in the newest mail or SMS to that address. */
export async function linkSentTo(app: App, address: string) {
  await app.settled();
  const [{ text }] = await app.mails(address);
  return /http\S+\/api\/(r|notice)\?\S+/.exec(text)[0];
}

/** Presses a button on a link's page, as a browser without scripts does. */
export async function answerAt(link: string, fields: Record<string, string>) {
  const page = new URL((await fetch(link)).url);
  const body = new URLSearchParams({ token: page.searchParams.get('token'), ...fields });
  return fetch(page.origin + page.pathname, { method: 'POST', body });
}
