import type { StaffRole } from '#domain/roles';
import { t } from '#domain/language';

export const ROLE_NAMES: Record<StaffRole, string> = {
  head: t('Head'),
  office: t('Office'),
  teacher: t('Teacher'),
  guard: t('Guard'),
  attendant: t('Bus attendant'),
};
