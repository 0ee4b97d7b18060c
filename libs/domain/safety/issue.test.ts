import fc from 'fast-check';
import { compareMarks } from '../attendance/comparison.js';
import { afterMarks, afterReply, afterResolving, isMissing, sensibleAnswers } from './issue.js';
import { PARENT_STATUSES, STATUSES } from '../marks.js';

const LIVE = { backdated: false, closed: false };
const raised = (parent, school) => afterMarks(null, { parent, school }, LIVE).state;

const when = fc.record({ backdated: fc.boolean(), closed: fc.boolean() });
const step = fc.oneof(
  fc.record({ parent: fc.constantFrom(...PARENT_STATUSES), when }),
  fc.record({ school: fc.constantFrom(...STATUSES), when }),
  fc.record({ answer: fc.constantFrom('at-home', 'left-for-school', 'found'), when }),
  fc.record({ side: fc.constantFrom('parent', 'school'), resolved: fc.boolean(), when }),
);

function take(issue, { when, answer, side, resolved, ...marks }) {
  if (answer) return afterReply(issue, answer, when.backdated);
  if (side) return afterResolving(issue, side, resolved, when.backdated);
  return afterMarks(issue, { ...issue.marks, ...marks }, when);
}

/** Checks every transition of many random mornings. */
function inEveryHistory(check) {
  const start = fc.constantFrom(
    raised('present', 'absent'),
    raised(null, 'absent'),
    raised('absent', 'present'),
  );
  fc.assert(
    fc.property(start, fc.array(step, { maxLength: 12 }), (issue, steps) => {
      for (const each of steps) {
        const transition = take(issue, each);
        if (transition) check(issue, each, transition);
        issue = transition?.state ?? issue;
      }
    }),
    { seed: 20_260_722, numRuns: 2000 },
  );
}

test('only a reply that places the child, a mark that saw them, or both sides end a missing issue', () => {
  inEveryHistory((before, step, { state, effect }) => {
    if (!isMissing(before)) return;
    const accounts =
      ['at-home', 'found'].includes(step.answer) ||
      ['present', 'late', 'on-duty', 'half-day'].includes(step.school) ||
      (state.parentResolved && state.schoolResolved);
    expect(isMissing(state)).toBe(!accounts);
    expect(effect).toBe(accounts ? 'cleared' : 'noted');
  });
});

test('a missing child is always an active issue', () => {
  inEveryHistory((_before, _step, { state }) => {
    expect(isMissing(state) && state.parentResolved && state.schoolResolved).toBe(false);
  });
});

test('a back-dated change never makes a child missing', () => {
  inEveryHistory((before, step, { state }) => {
    if (step.when?.backdated && !isMissing(before)) expect(isMissing(state)).toBe(false);
  });
});

test('marks that newly say missing on a live, open day always leave the child missing', () => {
  inEveryHistory((_before, { when, side }, { state }) => {
    if (side || when.backdated || when.closed || compareMarks(state.marks) !== 'missing') return;
    expect(isMissing(state)).toBe(true);
  });
});

test('comparing the same marks again changes nothing', () => {
  inEveryHistory((_before, _step, { state }) => {
    expect(afterMarks(state, state.marks, LIVE)).toBeNull();
  });
});

test('offers the replies that fit', () => {
  const missing = raised('present', 'absent');
  expect(sensibleAnswers(missing)).toEqual(['at-home', 'found']);
  expect(sensibleAnswers(raised(null, 'absent'))).toEqual(['at-home', 'left-for-school', 'found']);
  expect(sensibleAnswers(raised('absent', 'present'))).toEqual(['left-for-school']);
  expect(sensibleAnswers(afterReply(missing, 'at-home', false).state)).toEqual(['left-for-school']);
  expect(sensibleAnswers(afterReply(missing, 'found', false).state)).toEqual([]);
});
