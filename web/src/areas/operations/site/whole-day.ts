import { Bus, ClipboardCheck, DoorOpen, House, MapPinned, Signature } from 'lucide-react';
import { t } from '#domain/language';

/** A school day's handovers, in order. */
export const WHOLE_DAY = [
  {
    icon: Bus,
    title: t('The morning bus'),
    text: t(
      'The attendant ticks each child on and off, on an ordinary phone, even with no signal. A run cannot end with a child still aboard.',
    ),
  },
  {
    icon: DoorOpen,
    title: t('The school gate'),
    text: t(
      'A printed card is scanned on the way in. A child leaves early only with a permitted adult, whose photo the guard sees.',
    ),
  },
  {
    icon: ClipboardCheck,
    title: t('The classroom'),
    text: t(
      'The register, and roll calls later in the day. Any member of staff can report a child missing at any time.',
    ),
  },
  {
    icon: MapPinned,
    title: t('Trips and drills'),
    text: t(
      'Parents consent with one tap, and the leader counts heads out and back. A fire drill ends when everyone is accounted for.',
    ),
  },
  {
    icon: House,
    title: t('The way home'),
    text: t(
      'Each handover is recorded, at the school or at the stop, and the family can see it on their phone.',
    ),
  },
  {
    icon: Signature,
    title: t('The end of the day'),
    text: t(
      'One page names any child who has not been handed over. The head signs it, and cannot while a child is missing.',
    ),
  },
];
