/** The sentences that the API replies with and the web app shows. */
export const MESSAGES = {
  fillAllFields: 'Please fill in all fields',
  fillRequiredFields: 'Please fill in all required fields',
  fillSchoolInformation: 'Please fill in all school information',
  phoneDigits: 'Phone number must be 10 digits',
  schoolPhoneDigits: 'School phone number must be 10 digits',
  validEmail: 'Please enter a valid email address.',
  passwordsDiffer: 'Passwords do not match',
  passwordLength: 'Password must be at least 8 characters',
  emailTaken: 'This email is already registered. Please use a different email address.',
  phoneTaken:
    'This phone number is already registered with another school. Please use a different phone number.',
  registered:
    'Registration successful! Please check your email for confirmation. You must verify your email before you can log in.',
  confirmationSent:
    'Confirmation email sent successfully. Please check your email to verify your account.',
  emailVerified: 'Email verified successfully',
  tokenRequired: 'Please enter a verification token',
  tokenExpired: 'Failed to verify your email. The verification link may have expired.',
  invalidCredentials: 'Invalid email or password',
  emailNotConfirmed:
    'Please verify your email before logging in. Check your inbox for a confirmation link.',
  signInRequired: 'Please sign in to continue',
  passwordCommon: 'That password is one of the most common. Please choose another.',
  suspended: 'This account has been suspended. Please contact support.',
  enterEmail: 'Please enter your email address',
  resetRequested: 'If that address has an account, a reset link is on its way.',
  resetTokenInvalid: 'Password reset token is missing or invalid',
  enterNewEmail: 'Please enter your new email address',
  sameEmail: 'New email address must be different from your current email',
  enterPassword: 'Please enter your password to confirm',
  incorrectPassword: 'Incorrect password. Please try again.',
  emailTakenSince: 'This email is already registered. Please try with a different email.',
  emailChangeInvalid: 'This link has expired or has already been used. Please ask for a new one.',
  reauthenticationInvalid:
    'Failed to verify your identity. The verification link may be invalid or expired.',
  invitationInvalid:
    'This invitation has expired or has already been used. Please ask the school for a new one.',
  referralFields: 'Please provide all required fields',
  schoolNotFound: 'School not found',
  selectStatus: 'Please select present, absent, half-day, or holiday before saving',
  parentsTodayOnly: 'Parents can only mark attendance for the current day',
  locked:
    'Cannot modify: This attendance record has been locked. Please contact admin to make changes.',
} as const;

export function studentNotFound(childName: string): string {
  return `Student "${childName}" not found in the selected school/class/section. Please verify the information or contact the school.`;
}

export function passwordTooShort(minimum: number): string {
  return `Password must be at least ${minimum} characters long`;
}

export function wrongUserType(actual: string, chosen: string): string {
  return `This email is registered as a ${actual}, not a ${chosen}. Please select the correct user type.`;
}
