import { useQuery } from '@tanstack/react-query';
import { type ReactElement, useEffect } from 'react';
import type { User } from '#contracts/accounts/accounts';
import { holderOf } from '../../../lib/roles';
import { useClasses, useSchool } from '../../school/settings/queries';
import { registerQuery } from '../registers/queries';
import { keep, keepOnly } from './kept';
import { askToPersist } from './persist';

interface Props {
  user: User;
  today: string;
}

/** Keeps the school and its classes on the device, and a teacher's lists whether opened or not. */
export function ClassKeeper({ user }: { user: User }): ReactElement | undefined {
  const holder = holderOf(user);
  const school = useSchool().data;
  useEffect(() => {
    if (school) void keep(holder, 'school', '', { date: school.today, value: school });
  }, [holder, school]);
  useEffect(() => {
    if (user.role === 'teacher') askToPersist();
  }, [user.role]);
  return school && <Classes user={user} today={school.today} />;
}

function Classes({ user, today }: Props): ReactElement[] | undefined {
  const holder = holderOf(user);
  const { data, isPlaceholderData } = useClasses(today);
  const classes = isPlaceholderData ? undefined : data;
  useEffect(() => {
    if (!classes) return;
    void keep(holder, 'classes', '', { date: today, value: classes });
    void keepOnly(
      holder,
      classes.map(({ id }) => id),
    );
  }, [holder, today, classes]);
  return classes?.map(({ id }) => <List key={id} user={user} today={today} classId={id} />);
}

/** The head and the office see every class, so they keep only those that they open. */
function List({ user, today, classId }: Props & { classId: string }): null {
  const holder = holderOf(user);
  const { data } = useQuery({ ...registerQuery(classId, today), enabled: user.role === 'teacher' });
  useEffect(() => {
    if (data) void keep(holder, 'register', classId, { date: today, value: data });
  }, [holder, today, classId, data]);
  return null;
}
