import { t } from '#domain/language';
import type { AccountNotice } from '#domain/messages/notices';
import type { Letter } from './letter.js';

/** `token` is empty for the notices that carry none. */
export function accountLetter(notice: AccountNotice, token: string): Letter {
  const link = (label: string, page: string): Letter['action'] => ({
    label,
    path: `${page}?token=${token}`,
  });
  switch (notice.type) {
    case 'confirm-email':
      return {
        paragraphs: [
          t('Welcome to Haazir. Confirm that this address is yours, and you can sign in.'),
          t(
            'The link works once, for 24 hours. If it does not open, enter this code on the confirmation page: {{token}}',
            { token },
          ),
        ],
        action: link(t('Confirm my email'), '/confirm-email'),
        footnote: t(
          'If you did not sign up yourself, open the link and choose "I did not sign up".',
        ),
      };
    case 'reset-password':
      return {
        paragraphs: [
          t(
            'Choose a new password with this link. It works once, for an hour, and signs you out everywhere.',
          ),
        ],
        action: link(t('Choose a new password'), '/reset-password'),
        footnote: t('If you did not ask for this, ignore it. Your password stays as it is.'),
      };
    case 'change-email':
      return {
        paragraphs: [
          t(
            'Confirm, and this becomes the address of your Haazir account and its alerts. The link works once, for 24 hours.',
          ),
        ],
        action: link(t('Use this address'), '/change-email-success'),
        footnote: t('If you did not ask for this, ignore it.'),
      };
    case 'reauthenticate':
      return {
        paragraphs: [
          t(
            'You are about to delete your account or hand over your school. Open this link within 15 minutes, then finish on the device where you began.',
          ),
        ],
        action: link(t('It is me'), '/confirm-reauthentication'),
        footnote: t(
          'If this was not you, do not open the link, and change your password: someone is signed in as you.',
        ),
      };
    case 'email-change-asked':
      return {
        paragraphs: [
          t(
            'Someone with your password asked to move your account to {{newEmail}}. Once that address is confirmed, alerts go there and no longer come here.',
            { newEmail: notice.newEmail },
          ),
        ],
        action: { label: t('This was not me'), path: '/forgot-password' },
        footnote: t(
          'Resetting your password stops the move. If it was you, there is nothing to do.',
        ),
      };
    case 'test':
      return {
        paragraphs: [t('It works. A real alert would reach you here.')],
        footnote: t('You asked for this test yourself.'),
      };
    case 'password-changed':
      return {
        paragraphs: [
          t(
            'The password of your Haazir account has just been changed, and other devices have been signed out.',
          ),
        ],
        action: { label: t('This was not me'), path: '/forgot-password' },
        footnote: t('If it was you, there is nothing to do.'),
      };
  }
}
