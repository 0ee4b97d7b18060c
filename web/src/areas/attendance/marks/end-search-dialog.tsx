import type { ReactElement } from 'react';
import { t } from '#domain/language';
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
  busy: boolean;
  onConfirm: () => void;
  onClose: () => void;
}

function wordsFor(name: string, ending: Ending): [question: string, yes: string] {
  switch (ending) {
    case 'found':
      return [
        t('Has {{name}} been seen at school?', { name }),
        t('Yes, {{name}} is here', { name }),
      ];
    case 'at-home':
      return [t('Are you sure where {{name}} is?', { name }), t('Yes, {{name}} is safe', { name })];
    case 'agree':
      return [
        t('Is the school sure that {{name}} is safe?', { name }),
        t('Yes, {{name}} is safe', { name }),
      ];
  }
}

/** Names the child, so that a tap on the wrong card cannot send a family a false all-clear. */
export function EndSearchDialog({
  name,
  ending,
  calm,
  busy,
  onConfirm,
  onClose,
}: Props): ReactElement {
  const [question, yes] = wordsFor(name, ending);
  return (
    <Dialog
      title={question}
      description={
        calm
          ? t('This tells the school not to expect {{name}}. You can take it back.', { name })
          : ending === 'at-home'
            ? t(
                'This ends the search, unless another guardian has said otherwise. You can take it back.',
              )
            : t('This ends the search, and sends the family the all-clear. You can take it back.')
      }
      onClose={onClose}
    >
      <SteadyButton busy={busy} onClick={onConfirm}>
        {yes}
      </SteadyButton>
      <Button variant="secondary" onClick={onClose}>
        {calm ? t('Go back') : t('Not sure, keep looking')}
      </Button>
    </Dialog>
  );
}
