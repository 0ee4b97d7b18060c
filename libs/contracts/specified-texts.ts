import { t } from '#domain/language';

/** The sentences that the API replies with and the web app shows. */
export const MESSAGES = {
  fillAllFields: t('Please fill in all fields'),
  fillRequiredFields: t('Please fill in all required fields'),
  fillSchoolInformation: t('Please fill in all school information'),
  phoneDigits: t('Phone number must be 10 digits'),
  schoolPhoneDigits: t('School phone number must be 10 digits'),
  validEmail: t('Please enter a valid email address.'),
  passwordsDiffer: t('Passwords do not match'),
  passwordLength: t('Password must be at least 8 characters'),
  emailTaken: t('This email is already registered. Please use a different email address.'),
  phoneTaken: t(
    'This phone number is already registered with another school. Please use a different phone number.',
  ),
  registered: t(
    'Registration successful! Please check your email for confirmation. You must verify your email before you can log in.',
  ),
  confirmationSent: t(
    'Confirmation email sent successfully. Please check your email to verify your account.',
  ),
  emailVerified: t('Email verified successfully'),
  tokenRequired: t('Please enter a verification token'),
  tokenExpired: t('Failed to verify your email. The verification link may have expired.'),
  invalidCredentials: t('Invalid email or password'),
  emailNotConfirmed: t(
    'Please verify your email before logging in. Check your inbox for a confirmation link.',
  ),
  signInRequired: t('Please sign in to continue'),
  passwordCommon: t('That password is one of the most common. Please choose another.'),
  suspended: t('This account has been suspended. Please contact support.'),
  enterEmail: t('Please enter your email address'),
  resetRequested: t('If that address has an account, a reset link is on its way.'),
  resetTokenInvalid: t('Password reset token is missing or invalid'),
  enterNewEmail: t('Please enter your new email address'),
  sameEmail: t('New email address must be different from your current email'),
  enterPassword: t('Please enter your password to confirm'),
  incorrectPassword: t('Incorrect password. Please try again.'),
  emailTakenSince: t('This email is already registered. Please try with a different email.'),
  emailChangeInvalid: t(
    'This link has expired or has already been used. Please ask for a new one.',
  ),
  reauthenticationInvalid: t(
    'Failed to verify your identity. The verification link may be invalid or expired.',
  ),
  invitationInvalid: t(
    'This invitation has expired or has already been used. Please ask the school for a new one.',
  ),
  referralFields: t('Please provide all required fields'),
  schoolNotFound: t('School not found'),
  selectStatus: t('Please select present, absent, half-day, or holiday before saving'),
  parentsTodayOnly: t('Parents can only mark attendance for the current day'),
  locked: t(
    'Cannot modify: This attendance record has been locked. Please contact admin to make changes.',
  ),
} as const;

export function studentNotFound(childName: string): string {
  return t(
    'Student "{{childName}}" not found in the selected school/class/section. Please verify the information or contact the school.',
    { childName },
  );
}

export function passwordTooShort(minimum: number): string {
  return t('Password must be at least {{minimum}} characters long', { minimum });
}

export function wrongUserType(
  actual: 'parent' | 'school' | 'admin',
  chosen: 'parent' | 'school' | 'admin',
): string {
  const words = { parent: t('parent'), school: t('school'), admin: t('admin') };
  return t(
    'This email is registered as a {{actual}}, not a {{chosen}}. Please select the correct user type.',
    { actual: words[actual], chosen: words[chosen] },
  );
}
