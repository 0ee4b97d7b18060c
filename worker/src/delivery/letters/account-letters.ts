import type { AccountNotice } from '#domain/notices';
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
          'Welcome to Haazir. Confirm that this address is yours, and you can sign in.',
          `The link works once, for 24 hours. If it does not open, enter this code on the confirmation page: ${token}`,
        ],
        action: link('Confirm my email', '/confirm-email'),
        footnote:
          'If you did not sign up yourself, do not open the link: it would let whoever did sign in under your address.',
      };
    case 'reset-password':
      return {
        paragraphs: [
          'Choose a new password with this link. It works once, for an hour, and signs you out everywhere.',
        ],
        action: link('Choose a new password', '/reset-password'),
        footnote: 'If you did not ask for this, ignore it. Your password stays as it is.',
      };
    case 'change-email':
      return {
        paragraphs: [
          'Confirm, and this becomes the address of your Haazir account and its alerts. The link works once, for 24 hours.',
        ],
        action: link('Use this address', '/change-email-success'),
        footnote: 'If you did not ask for this, ignore it.',
      };
    case 'reauthenticate':
      return {
        paragraphs: [
          'You are about to delete your account or hand over your school. Open this link within 15 minutes, then finish on the device where you began.',
        ],
        action: link('It is me', '/confirm-reauthentication'),
        footnote:
          'If this was not you, do not open the link, and change your password: someone is signed in as you.',
      };
    case 'email-change-asked':
      return {
        paragraphs: [
          `Someone with your password asked to move your account to ${notice.newEmail}. Once that address is confirmed, alerts go there and no longer come here.`,
        ],
        action: { label: 'This was not me', path: '/forgot-password' },
        footnote: 'Resetting your password stops the move. If it was you, there is nothing to do.',
      };
    case 'test':
      return {
        paragraphs: ['It works. A real alert would reach you here.'],
        footnote: 'You asked for this test yourself.',
      };
    case 'password-changed':
      return {
        paragraphs: [
          'The password of your Haazir account has just been changed, and other devices have been signed out.',
        ],
        action: { label: 'This was not me', path: '/forgot-password' },
        footnote: 'If it was you, there is nothing to do.',
      };
  }
}
