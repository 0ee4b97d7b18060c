import { t } from '#domain/language';
import type { AlertType } from '#domain/messages/alerts';
import type { Mailing } from '#domain/messages/mailings';
import type { Notice, NoticeOf } from '#domain/messages/notices';
import type { Delivery } from '#platform/entities/messages';
import type { TokenRequest } from '../tokens/mint-token.js';

/** Everything that is particular to one type of notice. */
export interface Wording<Facts> {
  /** One line that stands alone: a mail's subject, or a toast. */
  headline: (notice: Facts) => string;
  /** `token` is empty if none was minted. */
  letter: (notice: Facts, to: { address: string; token: string }) => Draft;
  /** The screen that shows its subject. The bell, the toast, the push and the mail's button lead there. */
  page?: (notice: Facts, about: { child?: string; issueId?: string | null }) => string;
  /** Its icon and its toast's title in the app. Without this and a `page`, the app does not show it. */
  bell?: AlertType | ((notice: Facts) => AlertType);
  /** What the app shows, if the headline is not enough. */
  bellText?: (notice: Facts, headline: string) => string;
  /** For what can wait, and must not stand in an alert's way. */
  job?: 'account-mail' | 'bulk-message';
  /**
   * Optional mail has a sender of its own and a link to unsubscribe, so that someone who tires of it
   * does not send the alerts to spam with it.
   */
  mailing?: Mailing;
  /** For a six-digit code, which the letter is given as its `token`. */
  codeId?: (notice: Facts) => string;
  /** The token that its link needs. */
  token?: (notice: Facts, delivery: Delivery) => TokenRequest | null;
}

export type Wordings<Types extends Notice['type']> = { [Type in Types]: Wording<NoticeOf<Type>> };

/** A mail's content as plain text. The layout does the escaping. */
export interface Draft {
  tone?: 'urgent' | 'good' | 'plain';
  paragraphs: string[];
  /** "Open Haazir" by default. */
  button?: string;
  /** Where the button leads, if not to the notice's `page`. With neither, there is no button. */
  link?: string;
  /** The school's number, for a second button. */
  ring?: string;
  /** Blanks of its WhatsApp and SMS template that are known only as it goes, such as a code. */
  blanks?: Record<string, string>;
  /** `sentBy` the notice's school by default. */
  footnote?: string;
}

export function sentBy(school: string): string {
  return t('Sent by Haazir for {{school}}.', { school });
}

export function few(names: string[]): string {
  if (names.length <= 4) return names.join(', ');
  return t('{{names}} and {{more}} more', {
    names: names.slice(0, 3).join(', '),
    more: names.length - 3,
  });
}
