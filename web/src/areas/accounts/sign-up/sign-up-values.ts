import { MESSAGES } from '#contracts/specified-texts';
import type { Sent } from '#contracts/routes';
import { t } from '#domain/language';
import type { Side } from '#domain/marks';
import { NOTICE_VERSION } from '#domain/accounts/privacy';

const CREDENTIALS = ['email', 'password', 'confirmPassword'] as const;
const DETAILS = {
  parent: ['name', 'phone', 'schoolId', 'childName', 'childClass', 'childSection', 'state', 'city'],
  school: ['name', 'principalName', 'address', 'phone', 'estdYear', 'state', 'city'],
} as const;

type FieldName = (typeof CREDENTIALS)[number] | (typeof DETAILS)[Side][number] | 'dateOfBirth';
/** Beside the fields: the chosen school's name, which outlasts a visit to the other tab. */
export type Values = Record<FieldName | 'schoolName', string>;

export const BLANK = Object.fromEntries(
  [...CREDENTIALS, ...DETAILS.parent, ...DETAILS.school, 'dateOfBirth', 'schoolName'].map(
    (name) => [name, ''],
  ),
) as Values;

interface Fault {
  message: string;
  fields: Partial<Record<string, string>>;
}

function isCredential(name: string): boolean {
  return CREDENTIALS.some((credential) => credential === name);
}

/** The first thing wrong with the form. The API checks it all again, and more. */
export function faultIn(side: Side, values: Partial<Values>): Fault | null {
  const isSchool = side === 'school';
  const blank = [...DETAILS[side], ...CREDENTIALS].filter((name) => !values[name]?.trim());
  if (blank.length > 0) {
    return {
      message:
        isSchool && !blank.some(isCredential)
          ? MESSAGES.fillSchoolInformation
          : MESSAGES.fillRequiredFields,
      fields: Object.fromEntries(
        blank.map((name) => [
          name,
          name === 'schoolId' ? t('Choose a school from the search') : t('Required'),
        ]),
      ),
    };
  }
  const { password = '', confirmPassword, phone = '' } = values;
  if (password !== confirmPassword) return at('confirmPassword', MESSAGES.passwordsDiffer);
  if (password.length < 8) return at('password', MESSAGES.passwordLength);
  if (!/^\d{10}$/.test(phone.trim()))
    return at('phone', isSchool ? MESSAGES.schoolPhoneDigits : MESSAGES.phoneDigits);
  return null;
}

function at(field: FieldName, message: string): Fault {
  return { message, fields: { [field]: message } };
}

/** What the link that led to the form vouches for. */
export interface Introduction {
  referralId?: string;
  invitationToken?: string;
  /** The invitation is a printed slip, which needs a second fact. */
  isSlip?: boolean;
}

export function bodyOf(
  side: Side,
  values: Values,
  { referralId, invitationToken }: Introduction,
  agrees: boolean,
): Sent<'POST /auth/register', 'body'> {
  const { name, email, password, phone, state, city } = values;
  const common = { name, email, password, phone, state, city };
  if (side === 'school') {
    const { principalName, address, estdYear } = values;
    return { ...common, userType: side, principalName, address, estdYear, referralId };
  }
  const { schoolId, childName, childClass, childSection } = values;
  return {
    ...common,
    userType: side,
    schoolId,
    childName,
    childClass,
    childSection,
    invitationToken,
    dateOfBirth: values.dateOfBirth || undefined,
    noticeVersion: agrees ? NOTICE_VERSION : undefined,
  };
}
