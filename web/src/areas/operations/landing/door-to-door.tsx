import type { ReactElement } from 'react';
import { t } from '#domain/language';
import { WHOLE_DAY } from '../site/whole-day';
import { Band } from './band';

export function DoorToDoor(): ReactElement {
  return (
    <Band
      split
      title={t('From the front door and back')}
      lead={t(
        "A child is always in a named adult's care, and a gap raises the same alarm. Start with the register, and add only the parts that your school needs.",
      )}
    >
      <ol>
        {WHOLE_DAY.map(({ icon: Icon, title, text }) => (
          <li key={title} className="group flex gap-4">
            <div className="flex flex-col items-center">
              <span className="grid size-12 shrink-0 place-items-center rounded-full bg-brand-700 text-white">
                <Icon size={22} />
              </span>
              <span className="w-0.5 grow bg-brand-200 group-last:hidden" />
            </div>
            <div className="min-w-0 pb-7 group-last:pb-0">
              <h3 className="text-xl leading-tight font-bold">{title}</h3>
              <p className="mt-1 text-muted">{text}</p>
            </div>
          </li>
        ))}
      </ol>
    </Band>
  );
}
