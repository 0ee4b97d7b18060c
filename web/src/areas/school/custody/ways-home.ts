import { t } from '#domain/language';
import { type WayHome, WAYS_HOME } from '#domain/school/custody';

export const WAY_HOME_NAMES: Record<WayHome, string> = {
  alone: t('Goes home alone'),
  met: t('Met by an adult'),
  bus: t('By bus'),
};

export const WAY_HOME_CHOICES = WAYS_HOME.map((value) => ({ value, label: WAY_HOME_NAMES[value] }));
