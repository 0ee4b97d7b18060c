import { AppWindow, ClipboardCheck, Smartphone } from 'lucide-react';
import type { ReactElement } from 'react';
import { t } from '#domain/language';
import type { Side } from '#domain/marks';
import { Button, ButtonLink } from '../../../components/button';
import { registerPath } from '../../../lib/paths';
import { hasPhone, useDemoTour } from '../../../lib/site';
import { openPhone } from './open-phone';
import { hasSecondWindow, openSecondWindow } from './second-window';
import { LunchButton } from './lunch-button';

/** Leads a newcomer through the main job. */
export default function GuideCard({ side }: { side: Side }): ReactElement | null {
  const demo = useDemoTour();
  if (!demo) return null;
  const other = side === 'parent' ? 'school' : 'parent';
  const steps = [
    t('As the parent, mark {{childName}} present.', { childName: demo.childName }),
    t("As the school, tap that name in {{className}}'s register and save.", {
      className: demo.className,
    }),
    hasPhone(demo)
      ? t("Both windows raise the alarm, and the parent's phone rings. Answer it.")
      : t('Watch both windows raise the alarm, with no reload.'),
  ];
  return (
    <section
      aria-label={t('Try the demo')}
      className="on-dark rounded-2xl bg-brand-800 p-4 text-white md:p-6"
    >
      <h2 className="text-lg leading-tight font-bold md:text-xl">
        {t('See Haazir catch a missing child, in one minute')}
      </h2>
      <ol className="mt-3 grid gap-2 lg:grid-cols-3 lg:gap-6">
        {steps.map((step, index) => (
          <li key={step} className="flex gap-2.5 leading-snug">
            <span className="grid size-6 shrink-0 place-items-center rounded-full bg-white/15 text-sm font-bold">
              {index + 1}
            </span>
            {step}
          </li>
        ))}
      </ol>
      <div className="mt-4 flex flex-wrap gap-2 max-sm:flex-col">
        {hasSecondWindow() && (
          <Button variant="secondary" icon={AppWindow} onClick={() => openSecondWindow(other)}>
            {other === 'school' ? t("Open the school's window") : t("Open the parent's window")}
          </Button>
        )}
        {hasPhone(demo) && (
          <Button
            variant="secondary"
            icon={Smartphone}
            onClick={() => openPhone(demo.parent.email)}
          >
            {t("Open the parent's phone")}
          </Button>
        )}
        {side === 'school' && (
          <ButtonLink variant="accent" icon={ClipboardCheck} to={registerPath(demo.classId)}>
            {t("Take {{className}}'s register", { className: demo.className })}
          </ButtonLink>
        )}
      </div>
      {side === 'school' && (
        <div className="mt-4 flex gap-3 border-t border-white/20 pt-4 max-sm:flex-col sm:items-center">
          <p className="flex-1 leading-snug">
            {t(
              'Or see a child go missing after lunch. Today starts afresh: tap {{childName}} at the roll call, and save.',
              { childName: demo.childName },
            )}
          </p>
          <LunchButton classId={demo.classId} />
        </div>
      )}
    </section>
  );
}
