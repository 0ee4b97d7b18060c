import { useEffect } from 'react';
import { toast } from 'sonner';
import { t } from '#domain/language';
import { lacksHindi } from '../../lib/language';

/** Written here, since it is shown just when the catalogue could not be fetched. */
const IN_HINDI = 'हिंदी लोड नहीं हो सकी। नेटवर्क आने पर फिर कोशिश करें।';

/** Says why the page is in English although Hindi was chosen. */
export function useHindiNotice(): void {
  useEffect(() => {
    if (!lacksHindi()) return;
    toast.warning(IN_HINDI, {
      id: 'hindi',
      description: t('Hindi could not be loaded. Try again when there is a signal.'),
    });
  }, []);
}
