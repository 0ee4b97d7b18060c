import { useQuery } from '@tanstack/react-query';
import { type ReactElement, type ReactNode, useState } from 'react';
import { t } from '#domain/language';
import { Button } from '../../../components/button';
import { DialogButton } from '../../../components/dialog-button';
import { Form } from '../../../components/form';
import { Skeleton } from '../../../components/loaded';
import { Notice } from '../../../components/notice';
import { Section } from '../../../components/page';
import { useReply } from '../../../lib/queries';
import { useSession } from '../../../lib/session';
import { AskName } from '../../accounts/mobile/ask-name';
import { ChildsBirthDate } from '../../accounts/mobile/fields';
import { MergeDialog } from '../../accounts/mobile/merge-dialog';
import { readAccount } from '../../accounts/own-account/use-account';
import { useAddChild } from './use-add-child';

export interface Props {
  /** Shown if no child waits. Left out where the parent already has a child on the page. */
  otherwise?: ReactNode;
}

/** Asks for the date of birth of a child whom a school lists with the account's verified mobile. */
export default function ConfirmChild({ otherwise }: Props): ReactNode {
  const listed = useReply(['links', 'listed'], 'GET /account/listed-children');
  const { user } = useSession();
  const hasEmail = Boolean(user?.email);
  // An account that is called by its number takes the guardian's name when it is linked.
  useQuery({
    queryKey: ['links', 'own-name'],
    queryFn: readAccount,
    enabled: user?.name === user?.mobile,
  });
  if (listed.isPending) return otherwise && <Skeleton />;
  if (!listed.data?.waiting) return otherwise ?? <AskName />;
  return (
    <div className="flex max-w-xl flex-col gap-4">
      {listed.data.hasOtherAccount && !hasEmail && (
        <Notice
          tone="info"
          title={t('Do you already sign in with an email?')}
          action={
            <DialogButton variant="secondary" label={t('Use my email account')}>
              {(close) => <MergeDialog onClose={close} />}
            </DialogButton>
          }
        >
          {t(
            'The school lists this number for a parent who has an account. If that is you, keep the one account. If it is the other parent, go on below.',
          )}
        </Notice>
      )}
      <Section
        card
        title={otherwise ? t('Confirm your child') : t('Another child is listed with your number')}
        lead={t("Numbers can be mistyped, so we ask for the child's date of birth.")}
      >
        <BirthDateForm />
      </Section>
    </div>
  );
}

function BirthDateForm(): ReactElement {
  const [dateOfBirth, setDateOfBirth] = useState('');
  const add = useAddChild(() => setDateOfBirth(''));
  return (
    <Form browserChecks onSubmit={() => add.mutate({ dateOfBirth })}>
      <ChildsBirthDate
        value={dateOfBirth}
        error={add.error?.message}
        onChange={(typed) => {
          setDateOfBirth(typed);
          if (add.isError) add.reset();
        }}
      />
      <Button type="submit" busy={add.isPending}>
        {t('Add child')}
      </Button>
    </Form>
  );
}
