import type { ReactElement } from 'react';
import { t } from '#domain/language';
import { Dialog } from '../../../components/dialog';
import { Scanner } from '../../../components/scanner/scanner';

interface Props {
  onRead: (code: string) => void;
  onClose: () => void;
}

export function ScanDialog({ onRead, onClose }: Props): ReactElement {
  return (
    <Dialog
      title={t('Scan the QR code')}
      description={t('Hold the pass in front of the camera.')}
      onClose={onClose}
    >
      <Scanner
        instead={t('Type the six digits instead.')}
        onScan={(text) => {
          if (!/^\d{6}$/.test(text)) return 'warn';
          onRead(text);
          return 'good';
        }}
      />
    </Dialog>
  );
}
