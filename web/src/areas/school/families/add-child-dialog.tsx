import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { t } from '#domain/language';
import { ActionDialog } from '../../../components/action-dialog';
import { useFields } from '../../../components/use-fields';
import { useSession } from '../../../lib/session';
import { ChildFields } from '../../accounts/sign-up/parent-fields';
import { BLANK } from '../../accounts/sign-up/sign-up-values';
import { useAddChild } from './use-add-child';

interface Props {
  title: string;
  onClose: () => void;
}

export default function AddChildDialog({ title, onClose }: Props): ReactElement {
  const form = useFields(BLANK);
  const hasEmail = Boolean(useSession().user?.email);
  const add = useAddChild(onClose);

  function mutate(): void {
    const { schoolId, childName, childClass, childSection } = form.values;
    if (schoolId) add.mutate({ schoolId, childName, childClass, childSection });
    else form.setFaults({ schoolId: t('Choose a school from the search') });
  }

  return (
    <ActionDialog
      title={title}
      description={
        hasEmail
          ? t(
              'In any school on Haazir. Unless it has your email on record, the school checks who you are first.',
            )
          : t('In any school on Haazir. The school checks who you are first.')
      }
      action={t('Add child')}
      mutation={{ ...add, mutate }}
      onClose={onClose}
      footer={
        <Link to="/join" className="link -mb-2 py-2.5 text-center">
          {t('I have a slip from the school')}
        </Link>
      }
    >
      <ChildFields form={form} />
    </ActionDialog>
  );
}
