import { screen } from '@testing-library/react';
import { renderInApp } from '#testing/render';
import { ArrivalsDialog } from './arrivals-dialog';

const TODAY = '2026-07-22';
const missing = (studentName: string, held: boolean, time = '08:05') => ({
  ...{ id: studentName, studentName, classId: '5D', grade: '5th', section: 'D', date: TODAY },
  ...{ kind: 'missing', causes: ['marks'], accountedFor: false, schoolStatus: 'absent', held },
  since: `${TODAY}T${time}:00+05:30`,
});

test.each([
  ['whose family was alerted', missing('Aarav', false)],
  ['whom its hold took in', missing('Aarav', true, '08:02')],
])('a child absent before the late bus, %s, is not ticked as arrived with it', (_how, aarav) => {
  const issues = [missing('Rider One', true), aarav, missing('Rider Two', true, '08:05')];
  renderInApp(
    <ArrivalsDialog issues={issues} today={TODAY} onDone={() => null} onClose={() => null} />,
  );
  const isTicked = (name) => screen.getByRole('checkbox', { name }).checked;
  expect([/Aarav/, /Rider One/, /Rider Two/].map(isTicked)).toEqual([false, true, true]);
  expect(screen.getByRole('button', { name: 'Mark 2 pupils arrived' })).toBeTruthy();
});

test('a child who was reported missing is not offered with the late bus', () => {
  const issues = [
    missing('Rider', true),
    { ...missing('Aarav', false), causes: ['marks', 'reported'] },
  ];
  renderInApp(
    <ArrivalsDialog issues={issues} today={TODAY} onDone={() => null} onClose={() => null} />,
  );
  expect(screen.queryByRole('checkbox', { name: /Aarav/ })).toBeNull();
  expect(screen.getByText(/no mark ends their search: Aarav/)).toBeTruthy();
  expect(screen.getByText('This ends the search for Rider')).toBeTruthy();
});
