import { t } from '#domain/language';
import type { ProviderNotice } from '#domain/messages/notices';
import type { Draft } from './letter.js';

export function providerLetter({ reason }: ProviderNotice): Draft {
  return {
    tone: 'urgent',
    paragraphs: [
      t('Messages are waiting, and alerts about missing children may be among them. The reason:'),
      reason,
      t(
        'Check the key, the balance and the settings. Each message is tried for about eight hours, and goes as soon as the fault is mended.',
      ),
    ],
    action: { label: t('Open the admin panel') },
    footnote: t('You get this as an admin of Haazir, at most once in six hours.'),
  };
}
