import { t } from '#domain/language';
import type { AccountNotice } from '#domain/messages/notices';
import type { Wordings } from './wording.js';

export const ACCOUNT_LETTERS: Wordings<AccountNotice['type']> = {
  'confirm-email': {
    headline: () => t('Confirm your email address'),
    token: ({ type, accountId }) => ({ purpose: type, accountId }),
    letter: (_, { token }) => ({
      paragraphs: [
        t('Welcome to Haazir. Confirm that this address is yours, and you can sign in.'),
        t(
          'The link works once, for 24 hours. If it does not open, enter this code on the confirmation page: {{token}}',
          { token },
        ),
      ],
      button: t('Confirm my email'),
      link: `/confirm-email?token=${token}`,
      footnote: t('If you did not sign up yourself, open the link and choose "I did not sign up".'),
    }),
  },
  'reset-password': {
    headline: () => t('Reset your password'),
    token: ({ type, accountId }) => ({ purpose: type, accountId }),
    letter: (_, { token }) => ({
      paragraphs: [
        t(
          'Choose a new password with this link. It works once, for an hour, and signs you out everywhere.',
        ),
      ],
      button: t('Choose a new password'),
      link: `/reset-password?token=${token}`,
      footnote: t('If you did not ask for this, ignore it. Your password stays as it is.'),
    }),
  },
  'change-email': {
    headline: () => t('Confirm your new email address'),
    token: ({ type, accountId }) => ({ purpose: type, accountId }),
    letter: (_, { token }) => ({
      paragraphs: [
        t(
          'Confirm, and this becomes the address of your Haazir account and its alerts. The link works once, for 24 hours.',
        ),
      ],
      button: t('Use this address'),
      link: `/change-email-success?token=${token}`,
      footnote: t('If you did not ask for this, ignore it.'),
    }),
  },
  reauthenticate: {
    headline: () => t('Confirm that it is you'),
    token: ({ type, accountId, sessionId }) => ({ purpose: type, accountId, sessionId }),
    letter: (_, { token }) => ({
      paragraphs: [
        t(
          'You are about to delete your account or hand over your school. Open this link within 15 minutes, then finish on the device where you began.',
        ),
      ],
      button: t('It is me'),
      link: `/confirm-reauthentication?token=${token}`,
      footnote: t(
        'If this was not you, do not open the link, and change your password: someone is signed in as you.',
      ),
    }),
  },
  'email-change-asked': {
    headline: () => t('Your Haazir account is moving to another address'),
    page: () => '/forgot-password',
    letter: ({ newEmail }) => ({
      paragraphs: [
        t(
          'Someone with your password asked to move your account to {{newEmail}}. Once that address is confirmed, alerts go there and no longer come here.',
          { newEmail },
        ),
      ],
      button: t('This was not me'),
      footnote: t('Resetting your password stops the move. If it was you, there is nothing to do.'),
    }),
  },
  code: {
    headline: () => t('Your Haazir code'),
    codeId: ({ codeId }) => codeId,
    letter: (_, { token: code }) => ({ paragraphs: [], blanks: { code } }),
  },
  'mobile-changed': {
    headline: () => t('The mobile of your Haazir account has changed'),
    page: () => '/account',
    letter: ({ mobile }) => ({
      paragraphs: [
        mobile
          ? t('A code that is sent to {{mobile}} now signs in to your account.', { mobile })
          : t(
              'Your mobile has been taken off your account, and any links to children that it proved have ended.',
            ),
      ],
      button: t('See my details'),
      footnote: t('If this was not you, check your details and change your password.'),
    }),
  },
  'password-changed': {
    headline: () => t('Your password was changed'),
    page: () => '/forgot-password',
    letter: ({ mobile, removedPhone }) => ({
      paragraphs: [
        t(
          'The password of your Haazir account has just been changed, and other devices have been signed out.',
        ),
        ...(mobile
          ? [
              t(
                'Your account has the mobile {{mobile}}, which gets your alerts. If it is not yours, remove it under My Details.',
                { mobile },
              ),
            ]
          : []),
        ...(removedPhone
          ? [
              t(
                'The number {{phone}} has been taken off your account. If it is yours, add it again under My Details.',
                { phone: removedPhone },
              ),
            ]
          : []),
      ],
      button: t('This was not me'),
      footnote: t('If it was you, there is nothing to do.'),
    }),
  },
  test: {
    headline: () => t('Test alert from Haazir'),
    page: () => '/account/alerts',
    letter: () => ({
      paragraphs: [t('It works. A real alert would reach you here.')],
      footnote: t('You asked for this test yourself.'),
    }),
  },
};
