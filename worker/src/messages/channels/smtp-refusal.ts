import { type Blame, Refusal } from './sender.js';

/** What nodemailer adds to an error that a server's reply caused. */
interface SmtpError {
  code?: string;
  command?: string;
  response?: string;
  responseCode?: number;
}

/** RFC 3463's codes for a bad or full mailbox. 5.1.7 and 5.1.8 are about the sender. */
const MAILBOX_CODE = /^\d{3}[ -]5\.(1\.([0-6]|10)|2\.[0-2])\b/;
const POLICY_CODE = /^(53\d|\d{3}[ -]5\.(7\.\d+|1\.[78])\b)/;
const ABOUT_RELAYING = /relay|authenticat|not permitted|block ?list|blacklist/i;
const ABOUT_OUR_ACCOUNT = /sender|send.?as|from address|verified|sending (quota|limit)/i;

/** Null if the server gave no reply, as when the connection failed. */
export function smtpRefusal(error: unknown): Refusal | null {
  const { code, command = '', response, responseCode } = Object(error) as SmtpError;
  if (!response || !responseCode) return null;
  // An address could hold any of the words that are looked for.
  const reply = response.replace(/\S+@\S+/g, '…').replace(/\s+/g, ' ');
  const blame = responseCode < 500 ? 'service' : blameOf(reply, command, code);
  const said =
    command === 'STARTTLS'
      ? `The mail server has no STARTTLS, so nothing was sent to it: ${reply}`
      : `The mail server answered ${command} with ${reply}`;
  return new Refusal(blame, said, responseCode);
}

function blameOf(reply: string, command: string, code?: string): Blame {
  // Servers often hold back their objection to us until the recipient is named, or the mail is in.
  if (ABOUT_OUR_ACCOUNT.test(reply)) return 'service';
  if (command === 'RCPT TO') {
    if (MAILBOX_CODE.test(reply)) return 'recipient';
    return POLICY_CODE.test(reply) || ABOUT_RELAYING.test(reply) ? 'service' : 'recipient';
  }
  if (code !== 'EMESSAGE') return 'service';
  return MAILBOX_CODE.test(reply) ? 'recipient' : 'message';
}
