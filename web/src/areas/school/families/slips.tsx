import { Printer } from 'lucide-react';
import { memo, type ReactElement, useEffect } from 'react';
import { createPortal } from 'react-dom';
import type { Slip } from '#contracts/school/families';
import { plural, t } from '#domain/language';
import { Button } from '../../../components/button';
import { SheetLanguage, useSheetLanguage } from '../../../components/sheet-language';
import { fetchPrintedTypefaces, print } from '../../../lib/print';
import { useSchool } from '../settings/queries';
import { SlipCard } from './slip-card';
import './slips.css';

const PER_SHEET = 8;

/** Each class starts a new sheet, so that its teacher can be handed whole sheets. */
function intoSheets(slips: Slip[]): Slip[][] {
  const sheets: Slip[][] = [];
  for (const slip of slips) {
    const last = sheets.at(-1);
    if (last && last.length < PER_SHEET && last[0]?.className === slip.className) last.push(slip);
    else sheets.push([slip]);
  }
  return sheets;
}

/** One slip to look at, and all of them for the printer. A school's worth is costly to redraw. */
export default memo(function Slips({
  slips,
  schoolName,
}: {
  slips: Slip[];
  schoolName: string;
}): ReactElement {
  const sheets = intoSheets(slips);
  const { language, picker } = useSheetLanguage(useSchool().data?.contactLanguage);
  // For whoever prints from the browser's own menu.
  useEffect(() => void fetchPrintedTypefaces(), [slips, language]);
  const card = (slip: Slip): ReactElement => (
    <SheetLanguage key={slip.code} value={language}>
      <SlipCard slip={slip} schoolName={schoolName} />
    </SheetLanguage>
  );
  return (
    <div className="@container">
      <div className="grid grid-cols-1 items-center gap-4 border-t border-line pt-4 @2xl:grid-cols-[1fr_23rem]">
        <div role="status" className="flex flex-col items-start gap-2">
          <h3 className="text-lg leading-tight font-bold">
            {t('{{slips}} ready, on {{sheets}} of A4', {
              slips: plural('{{count}} slip', '{{count}} slips', slips.length),
              sheets: plural('{{count}} sheet', '{{count}} sheets', sheets.length),
            })}
          </h3>
          <p className="leading-snug text-muted">
            {t(
              "Print them before you leave this page: the codes cannot be shown again. A slip links at once only with a guardian's mobile number or the child's date of birth. Without either, you get a request.",
            )}
          </p>
          <div className="w-full sm:max-w-60">{picker}</div>
          <Button icon={Printer} className="max-sm:w-full" onClick={print}>
            {t('Print')}
          </Button>
        </div>
        {slips.slice(0, 1).map(card)}
        {createPortal(
          <div className="slip-sheets">
            {sheets.map((sheet, index) => (
              <div key={index}>{sheet.map(card)}</div>
            ))}
          </div>,
          document.body,
        )}
      </div>
    </div>
  );
});
