import { screen } from '@testing-library/react';
import { renderInApp } from '#testing/render';
import { ArrivalsDialog } from './arrivals-dialog';

const TODAY = '2026-07-22';
const missing = (studentName: string, held: boolean) => ({
  ...{ id: studentName, studentName, classId: '5D', grade: '5th', section: 'D', date: TODAY },
  ...{ kind: 'missing', accountedFor: false, schoolStatus: 'absent', held },
});

test('a child who was missing before the late bus is not ticked as arrived with it', () => {
  const issues = [missing('Rider One', true), missing('Aarav', false), missing('Rider Two', true)];
  renderInApp(
    <ArrivalsDialog issues={issues} today={TODAY} onDone={() => null} onClose={() => null} />,
  );
  const isTicked = (name) => screen.getByRole('checkbox', { name }).checked;
  expect([/Aarav/, /Rider One/, /Rider Two/].map(isTicked)).toEqual([false, true, true]);
  expect(screen.getByRole('button', { name: 'Mark 2 pupils arrived' })).toBeTruthy();
});
