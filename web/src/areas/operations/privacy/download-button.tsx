import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import { t } from '#domain/language';
import { ActionButton } from '../../../components/button';
import { Failure } from '../../../components/failure';
import { api } from '../../../lib/api';
import { saveFile } from '../../../lib/save-file';

interface Props {
  route: 'GET /account/export' | 'GET /school/export';
  children: string;
}

export function DownloadButton({ route, children }: Props): ReactElement {
  const download = useMutation({ mutationFn: () => api(route), onSuccess: saveFile });
  return (
    <>
      <Failure error={download.error} unexplained={t('The file could not be made')} />
      <ActionButton icon={Download} className="sm:self-start" mutation={download}>
        {children}
      </ActionButton>
    </>
  );
}
