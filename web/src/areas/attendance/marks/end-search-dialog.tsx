import type { ReactElement } from 'react';
import { t } from '#domain/language';
import { describeSureness } from '#domain/statements';
import { Button } from '../../../components/button';
import { Dialog } from '../../../components/dialog';
import { SteadyButton } from '../../../components/steady-button';

/** Staff have seen the child, a guardian knows where the child is, or staff take a guardian's word. */
export type Ending = 'found' | 'at-home' | 'agree';

interface Props {
  name: string;
  ending: Ending;
  /** The family has been told only that the school is checking, so this must not speak of a search. */
  calm?: boolean;
  /** The answer is kept as a sighting, and changes no mark. */
  beyondMarks?: boolean;
  /** Staff answer during a hold, so no all-clear is owed. */
  isFamilyUntold?: boolean;
  busy: boolean;
  onConfirm: () => void;
  onClose: () => void;
}

function wordsFor({ name, ending, calm, beyondMarks, isFamilyUntold }: Props): {
  question: string;
  effect: string;
  no: string;
} {
  if (ending === 'at-home') return describeSureness(name, { beyondMarks, calm });
  const effect = isFamilyUntold
    ? t('This ends the search before the family is alerted. You can take it back.')
    : t('This ends the search, and sends the family the all-clear. You can take it back.');
  return {
    question:
      ending === 'found'
        ? t('Has {{name}} been seen at school?', { name })
        : t('Is the school sure that {{name}} is safe?', { name }),
    effect: beyondMarks ? `${effect} ${t('No attendance mark changes.')}` : effect,
    no: t('Not sure, keep looking'),
  };
}

/** Names the child, so that a tap on the wrong card cannot send a family a false all-clear. */
export function EndSearchDialog(props: Props): ReactElement {
  const { name, ending, busy, onConfirm, onClose } = props;
  const { question, effect, no } = wordsFor(props);
  return (
    <Dialog title={question} description={effect} onClose={onClose}>
      <SteadyButton busy={busy} onClick={onConfirm}>
        {ending === 'found'
          ? t('Yes, {{name}} is here', { name })
          : t('Yes, {{name}} is safe', { name })}
      </SteadyButton>
      <Button variant="secondary" onClick={onClose}>
        {no}
      </Button>
    </Dialog>
  );
}
