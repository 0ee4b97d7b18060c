import type { StudentDetail } from '#contracts/school/roster';
import type { ComponentProps, ReactElement } from 'react';
import { t } from '#domain/language';
import { type Action, ActionDialog } from '../../../components/action-dialog';
import { Notice } from '../../../components/notice';
import { hasCode } from '../../../lib/api-error';
import { useRosterChange } from '../roster/queries';

export interface PupilDialogProps {
  pupil: StudentDetail;
  onClose: () => void;
}

/** Its `error` is a refusal, and never the question. */
interface AskingChange<Values> extends Action {
  question: string | null;
  sent: Values | undefined;
}

/** A change that the API may ask about. Sending the same values again says yes. */
export function useAskingChange<Values>(
  values: Values,
  change: (values: Values, confirmed: boolean) => Promise<unknown>,
  done: string,
  onDone: () => void,
): AskingChange<Values> {
  const { isPending, error, variables, mutate } = useRosterChange(
    (sent: { values: Values; confirmed: boolean }) => change(sent.values, sent.confirmed),
    done,
    onDone,
  );
  const wasAsked = hasCode(error, 'unconfirmed');
  const isOpen = wasAsked && JSON.stringify(variables?.values) === JSON.stringify(values);
  return {
    isPending,
    error: wasAsked ? null : error,
    question: isOpen && error ? error.message : null,
    sent: variables?.values,
    mutate: () => mutate({ values, confirmed: isOpen }),
  };
}

type Props = Omit<ComponentProps<typeof ActionDialog>, 'mutation'> & {
  change: AskingChange<unknown>;
};

export function AskingDialog({ change, action, children, ...dialog }: Props): ReactElement {
  const { question } = change;
  return (
    <ActionDialog
      {...dialog}
      action={question ? t('Yes, go ahead') : action}
      cancel={t('Cancel')}
      mutation={change}
      focusRefused
    >
      {children}
      {question && (
        <div ref={bringIntoView}>
          <Notice tone="warn" title={t('Please check')}>
            {question}
          </Notice>
        </div>
      )}
    </ActionDialog>
  );
}

/** Enter may have been pressed at the top of a long form, and a second one says yes. */
function bringIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'center' });
}
