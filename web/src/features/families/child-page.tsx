import type { ReactElement, ReactNode } from 'react';
import type { StudentDetail } from '#contracts/roster';
import { t } from '#domain/language';
import { Loaded } from '../../components/loaded';
import { Page } from '../../components/page';
import { Tabs } from '../../components/tabs';
import { ConsentRequest } from '../privacy/consent-request';
import { useStudent } from '../school/queries';
import { chooseChild, keyOf, useChosenChild } from './chosen-child';
import { useChildren } from './queries';
import { WaitingScreen } from './waiting-screen';

interface Props {
  title: string;
  children: (student: StudentDetail) => ReactNode;
}

/** A parent's page about one child, with a switcher if there are several. */
export function ChildPage({ title, children }: Props): ReactElement {
  const query = useChildren();
  const chosen = useChosenChild();
  const all = query.data ?? [];
  const child = all.find((each) => keyOf(each) === chosen) ?? all.find(({ id }) => id) ?? all[0];
  const switcher = child && all.length > 1 && (
    <Tabs
      label={t('Child')}
      tabs={all.map((each) => ({ value: keyOf(each), label: each.name }))}
      value={keyOf(child)}
      onChange={chooseChild}
    />
  );
  return (
    <Page title={title} lead={child && `${child.name} · ${child.schoolName}`} aside={switcher}>
      <Loaded query={query} failure={t('Failed to load your children')}>
        {() =>
          child?.id ? (
            <Student key={child.id} id={child.id} show={children} />
          ) : (
            <>
              <WaitingScreen child={child} />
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
