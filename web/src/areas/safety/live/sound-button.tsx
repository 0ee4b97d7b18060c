import { Volume1, Volume2, VolumeX } from 'lucide-react';
import type { ReactElement } from 'react';
import { t } from '#domain/language';
import { Button } from '../../../components/button';
import { muteAlarm, useSound } from './alarm';

const LOOKS = {
  on: { icon: Volume2, label: t('Sound on'), variant: 'secondary' },
  muted: { icon: VolumeX, label: t('Sound muted'), variant: 'secondary' },
  blocked: { icon: Volume1, label: t('Allow sound'), variant: 'accent' },
} as const;

export function SoundButton(): ReactElement {
  const sound = useSound();
  const { label, ...look } = LOOKS[sound];
  return (
    <Button
      {...look}
      title={t("A new missing child sounds an alarm, on any of the school's screens")}
      onClick={() => muteAlarm(sound === 'on')}
    >
      {label}
    </Button>
  );
}
