import { type ComponentType, type ReactElement, type ReactNode, useEffect } from 'react';
import { useLocation } from 'react-router-dom';
import type { StudentDetail } from '#contracts/school/roster';
import { t } from '#domain/language';
import { Loaded } from '../../../components/loaded';
import { Notice } from '../../../components/notice';
import { Page } from '../../../components/page';
import { Tabs } from '../../../components/tabs';
import { ConsentRequest } from '../../accounts/consent/consent-request';
import { PinAddress } from '../../../lib/pin-address';
import { useStudent } from '../settings/queries';
import { findChild, keyOf, noteShown, useChosenChild, usualChild } from './chosen-child';
import { ListedChild } from './listed-child';
import { useChildren } from './queries';
import { WaitingScreen } from './waiting-screen';

interface Props {
  title: string;
  /** Stands under each child's name in the switcher. */
  Note?: ComponentType<{ id: string }>;
  children: (student: StudentDetail) => ReactNode;
}

/** A parent's page about one child, with a switcher if there are several. */
export function ChildPage({ title, Note, children }: Props): ReactElement {
  const query = useChildren();
  const [chosen, chooseChild] = useChosenChild();
  const { search } = useLocation();
  const all = query.data ?? [];
  const asked = findChild(all, chosen);
  const child = asked ?? usualChild(all);
  const key = child && keyOf(child);
  const hasSeveral = all.length > 1;
  useEffect(() => {
    if (key) noteShown(hasSeveral ? key : null);
  }, [key, hasSeveral]);
  const pinned = new URLSearchParams(search);
  pinned.set('child', key ?? '');
  const switcher = child && hasSeveral && (
    <Tabs
      label={t('Child')}
      tabs={all.map((each) => ({
        value: keyOf(each),
        label: (
          <span className="block leading-tight">
            {each.name} {Note && each.id && <Note id={each.id} />}
          </span>
        ),
      }))}
      value={keyOf(child)}
      onChange={chooseChild}
    />
  );
  return (
    <Page
      title={title}
      lead={child && `${child.name} · ${child.schoolName}`}
      aside={switcher && <div className="max-sm:w-full">{switcher}</div>}
    >
      {!chosen && switcher && <PinAddress to={`?${pinned.toString()}`} />}
      {chosen && !asked && child && !query.isFetching && (
        <Notice tone="neutral">
          {t('That link is about a child who is not on your account. This page shows {{name}}.', {
            name: child.name,
          })}
        </Notice>
      )}
      <Loaded query={query} failure={t('Failed to load your children')}>
        {() =>
          child?.id ? (
            <Student key={child.id} id={child.id} show={children} />
          ) : (
            <>
              {child ? (
                <WaitingScreen child={child} />
              ) : (
                <ListedChild otherwise={<WaitingScreen child={child} />} />
              )}
              {child && <ListedChild />}
              <ConsentRequest />
            </>
          )
        }
      </Loaded>
    </Page>
  );
}

function Student({ id, show }: { id: string; show: Props['children'] }): ReactElement {
  return (
    <Loaded query={useStudent(id)} failure={t('Failed to load attendance records')}>
      {show}
    </Loaded>
  );
}
