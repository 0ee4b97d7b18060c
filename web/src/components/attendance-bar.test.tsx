import { render } from '@testing-library/react';
import { summarise } from '#domain/percentage';
import { AttendanceBar } from './attendance-bar';

test.each([
  [{}, '–No days marked yet'],
  [{ present: 1 }, '100.0%1 of 1 day · Good'],
  [{ present: 3, absent: 1 }, '75.0%3 of 4 days · Below 90%'],
  [{ present: 149, 'half-day': 1, absent: 50 }, '74.8%149.5 of 200 days · Below 75%'],
])('%j reads "%s"', (counts, text) => {
  const { container } = render(<AttendanceBar label="" summary={summarise(counts)} />);
  expect(container.textContent).toBe(text);
});
