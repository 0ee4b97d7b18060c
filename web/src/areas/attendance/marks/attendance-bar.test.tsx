import { render } from '@testing-library/react';
import { summarise } from '#domain/attendance/percentage';
import { AttendanceBar } from './attendance-bar';

test.each([
  [{}, 75, '–No days marked yet', undefined],
  [{ present: 1 }, 75, '100.0%1 of 1 day · Good', 'good'],
  [{ present: 3, absent: 1 }, 75, '75.0%3 of 4 days · Meets the required 75%', 'warn'],
  [{ present: 149, 'half-day': 1, absent: 50 }, 75, '74.8%149.5 of 200 days · Below 75%', 'danger'],
  [{ present: 7, absent: 3 }, 65, '70.0%7 of 10 days · Meets the required 65%', 'danger'],
  [{ present: 8, absent: 2 }, 85, '80.0%8 of 10 days · Below 85%', 'warn'],
  [{ present: 9, absent: 1 }, 95, '90.0%9 of 10 days · Below 95%', 'good'],
])('%j, where %d per cent is required, reads "%s"', (counts, threshold, text, colour) => {
  const { container } = render(
    <AttendanceBar label="" summary={summarise(counts)} threshold={threshold} />,
  );
  expect(container.textContent).toBe(text);
  expect(/bg-(\w+)-500/.exec(container.innerHTML)?.[1]).toBe(colour);
});
