import { useQuery } from '@tanstack/react-query';
import { type ReactElement, useEffect } from 'react';
import type { User } from '#contracts/accounts/accounts';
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
  const school = useSchool().data;
  useEffect(() => {
    if (school) void keep(user.id, 'school', '', { date: school.today, value: school });
  }, [user.id, school]);
  useEffect(() => {
    if (user.role === 'teacher') askToPersist();
  }, [user.role]);
  return school && <Classes user={user} today={school.today} />;
}

function Classes({ user, today }: Props): ReactElement[] | undefined {
  const { data, isPlaceholderData } = useClasses(today);
  const classes = isPlaceholderData ? undefined : data;
  useEffect(() => {
    if (!classes) return;
    void keep(user.id, 'classes', '', { date: today, value: classes });
    void keepOnly(classes.map(({ id }) => id));
  }, [user.id, today, classes]);
  return classes?.map(({ id }) => <List key={id} user={user} today={today} classId={id} />);
}

/** The head and the office see every class, so they keep only those that they open. */
function List({ user, today, classId }: Props & { classId: string }): null {
  const { data } = useQuery({ ...registerQuery(classId, today), enabled: user.role === 'teacher' });
  useEffect(() => {
    if (data) void keep(user.id, 'register', classId, { date: today, value: data });
  }, [user.id, today, classId, data]);
  return null;
}
