import fc from 'fast-check';
import type { Ladder } from './oracle.js';

const child = fc.constantFrom(0, 0, 1);
const step = <Fields>(does: string, fields: { [K in keyof Fields]: fc.Arbitrary<Fields[K]> }) =>
  fc.record({ does: fc.constant(does), ...fields }, { noNullPrototype: true });

const ladder: fc.Arbitrary<Ladder> = fc
  .uniqueArray(
    fc.record({
      minute: fc.constantFrom(1, 2, 5, 10, 20),
      to: fc.subarray(['guardians', 'office', 'head', 'emergency', 'call-list'], { minLength: 1 }),
    }),
    { selector: ({ minute }) => minute, maxLength: 3 },
  )
  .map((steps) => [
    { minute: 0, to: ['guardians', 'teacher'] },
    ...steps.sort((a, b) => a.minute - b.minute),
  ]);

const speaker = fc.constantFrom('mother', 'father by link', 'father by phone', 'school');
const minutes = fc.constantFrom(1, 3, 5, 7, 31);

const weighted = (weight: number, arbitrary) => ({ weight, arbitrary });

const action = fc.oneof(
  weighted(
    2,
    step('marks at home', { child, status: fc.constantFrom('present', 'present', 'absent') }),
  ),
  weighted(
    4,
    step('marks at school', {
      child,
      status: fc.constantFrom('absent', 'absent', 'absent', 'leave', 'holiday', 'late', 'half-day'),
    }),
  ),
  weighted(6, step('answers', { child, speaker, choice: fc.nat(1) })),
  weighted(4, step('resolves', { child, speaker, on: fc.constantFrom(true, true, false) })),
  weighted(
    2,
    step('sends a note', { child, then: fc.constantFrom('nothing', 'accepted', 'cancelled') }),
  ),
  weighted(2, step('moves address', { child, who: fc.constantFrom('mother', 'father') })),
  weighted(2, step('moves number', { child, who: fc.constantFrom('mother', 'father', 'office') })),
  weighted(1, step('loses a group', {})),
  weighted(1, step('finds some of the group', { count: fc.constantFrom(1, 3, 5) })),
  weighted(2, step('edits the ladder', { ladder })),
  weighted(1, step('saves the class absent', {})),
  weighted(1, step('sends now', {})),
  weighted(4, step('waits', { minutes })),
);

/** An action, now and then with the worker stopped from before it until some minutes after. */
const turn = fc.record({
  action,
  outage: fc.oneof(weighted(7, fc.constant(0)), weighted(1, minutes)),
});

const at = (action) => ({ action, outage: 0 });
const leaves = at({ does: 'marks at home', child: 0, status: 'present' });
const isAbsent = at({ does: 'marks at school', child: 0, status: 'absent' });
const losesGroup = at({ does: 'loses a group' });

/** Few random mornings would lose a child, so each begins in a way that does, or nearly. */
const opening = fc.constantFrom(
  [leaves, isAbsent],
  [leaves, isAbsent, at({ does: 'waits', minutes: 7 })],
  [leaves, { ...isAbsent, outage: 11 }],
  // The second child goes missing while staff rest from their summary.
  [
    leaves,
    isAbsent,
    losesGroup,
    ...[leaves, isAbsent].map(({ action }) => at({ ...action, child: 1 })),
  ],
  [leaves, losesGroup, isAbsent, at({ does: 'waits', minutes: 10 })],
  [leaves, at({ does: 'saves the class absent' }), isAbsent],
  [leaves, { action: { does: 'saves the class absent' }, outage: 11 }, isAbsent],
  [
    isAbsent,
    at({ does: 'waits', minutes: 5 }),
    at({ does: 'answers', child: 0, speaker: 'father by link', choice: 1 }),
  ],
);

export const randomDay = fc
  .tuple(opening, fc.array(turn, { minLength: 12, maxLength: 16 }))
  .map((parts) => parts.flat());
