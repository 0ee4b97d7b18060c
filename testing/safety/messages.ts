import type { App } from '../app.js';
import type { Channel } from './oracle.js';

export interface Message {
  channel: Channel;
  to: string;
  kind: 'alert' | 'all-clear' | 'other';
  /** How many pupils it is about, if it is a summary. */
  group: number | null;
  /** Where it names its pupils. A summary's SMS names none. */
  words: string;
}

const ALERT = /^Missing: |^SMS: .* is not in class/;
const ALL_CLEAR = /^All clear: |^SMS: Haazir: all clear/;
const GROUP = /(?:^Missing:|^All clear:|A group of) (\d+) pupils/;

/** Gives a function that reads the mail and SMS that have come since it was last called. */
export function inboxOf(app: App): () => Promise<Message[]> {
  let last = 0;
  return async () => {
    const rows = await app.db.query(
      `select position::int, recipient, subject, text from inbox_mail
       where position > $1 and channel in ('mail', 'sms') order by position`,
      [last],
    );
    last = rows.at(-1)?.position ?? last;
    return rows.map(({ recipient, subject, text }) => {
      const group = Number(GROUP.exec(subject)?.[1]) || null;
      return {
        channel: subject.startsWith('SMS: ') ? 'sms' : 'mail',
        to: recipient,
        kind: ALERT.test(subject) ? 'alert' : ALL_CLEAR.test(subject) ? 'all-clear' : 'other',
        group,
        words: group ? text : subject,
      };
    });
  };
}

/** Gives each summary's SMS the names in the mail that went with it. Gives back those with no such mail. */
export function nameGroups(messages: Message[], whoIs: (address: string) => string): Message[] {
  const keyOf = ({ to, kind, group }: Message) => [whoIs(to), kind, group].join();
  const summaries = (channel: Channel) =>
    messages.filter((each) => each.group && each.channel === channel);
  const mails = Map.groupBy(summaries('mail'), keyOf);
  const unmatched = [];
  for (const sms of summaries('sms')) {
    const mail = mails.get(keyOf(sms))?.shift();
    if (mail) sms.words = mail.words;
    else unmatched.push(sms);
  }
  return unmatched;
}
