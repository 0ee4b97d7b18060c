import { ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import type { Picture } from '#contracts/safety/whereabouts';
import { t } from '#domain/language';
import { GROUP_OF, GROUPS, type Group, type Standing } from '#domain/safety/standing';
import { Loaded } from '../../../components/loaded';
import { Section } from '../../../components/page';
import { SOFT } from '../../../components/tones';
import { cx } from '../../../lib/cx';
import { GROUP_NAMES, NAMES_PATH, STANDING_LOOK } from './groups';
import { usePicture } from './use-picture';

const FILL: Record<Group, string> = {
  'in-school': 'bg-good-500',
  out: 'bg-brand-700',
  unaccounted: 'bg-danger-500',
  'not-known': 'bg-warn-500',
  'not-due': 'bg-edge',
};

/** The other groups show only while somebody is in them. */
const ALWAYS: Group[] = ['in-school', 'out', 'unaccounted'];

export function LivePicture(): ReactElement {
  return (
    <Loaded query={usePicture()} failure={t('Failed to count who is in school')} rows={2}>
      {(picture) => picture.counts['not-due'] < picture.roll && <Counts picture={picture} />}
    </Loaded>
  );
}

function Counts({ picture }: { picture: Picture }): ReactElement {
  const { roll, counts } = picture;
  const shown = GROUPS.filter((group) => ALWAYS.includes(group) || counts[group] > 0);
  return (
    <Section
      card
      title={t('Right now')}
      aside={
        <Link to={NAMES_PATH} className="link -my-3 flex min-h-11 items-center text-sm">
          {t('{{count}} on the roll', { count: roll })}
        </Link>
      }
    >
      <div aria-hidden className="flex h-2 gap-0.5 overflow-hidden rounded-full">
        {GROUPS.filter((group) => counts[group] > 0).map((group) => (
          <span
            key={group}
            className={cx('min-w-1.5', FILL[group])}
            style={{ flexGrow: counts[group] }}
          />
        ))}
      </div>
      <ul className="-mx-2 -mb-2 grid lg:auto-cols-fr lg:grid-flow-col lg:gap-2">
        {shown.map((group) => (
          <li key={group}>
            <Count group={group} picture={picture} />
          </li>
        ))}
      </ul>
    </Section>
  );
}

function Count({ group, picture }: { group: Group; picture: Picture }): ReactElement {
  const count = picture.counts[group];
  const parts = (Object.keys(GROUP_OF) as Standing[])
    .filter((each) => each !== 'at-school' && GROUP_OF[each] === group && picture.standings[each])
    .map((each) => `${STANDING_LOOK[each].label}\u00A0${picture.standings[each] ?? 0}`);
  return (
    <Link
      to={`${NAMES_PATH}?group=${group}`}
      className={cx(
        'flex h-full min-h-11 items-center gap-x-2 rounded-xl px-2 py-1 lg:flex-col lg:items-start lg:py-2',
        group === 'unaccounted' && count > 0 ? SOFT.danger : 'hover:bg-paper',
      )}
    >
      <span className="min-w-0 leading-tight max-lg:flex-1">
        <span className="flex items-center gap-2 font-semibold">
          <span className={cx('size-2.5 shrink-0 rounded-full', FILL[group])} />
          {GROUP_NAMES[group]}
        </span>{' '}
        <span className="block pl-4.5 text-sm leading-tight text-muted">
          {group === 'not-known' ? t('No register taken') : parts.join(' · ')}
        </span>
      </span>{' '}
      <span className="flex items-center gap-1 text-2xl leading-tight font-bold lg:order-first lg:text-4xl">
        {count} <ChevronRight size={18} className="text-muted" />
      </span>
    </Link>
  );
}
