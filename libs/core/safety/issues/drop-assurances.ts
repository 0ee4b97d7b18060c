import { isMissing } from '#domain/safety/issue';
import type { Voice } from '#domain/safety/voices';
import { announce } from '#platform/outbox/enqueue';
import type { Tx } from '#platform/sql';
import { lockIssues } from './lock-issue.js';
import { findOpenIssues } from './end-by-sighting.js';

/** On the pupil's open searches, these people's word that all is well no longer counts. */
export async function dropAssurances(
  tx: Tx,
  studentId: string,
  isVoid: (voice: Voice) => boolean,
): Promise<void> {
  const issueIds = (await findOpenIssues(tx, [studentId])).map(({ id }) => id);
  for (const { issue } of await lockIssues(tx, issueIds)) {
    if (!isMissing(issue) || !issue.assurances.some(isVoid)) continue;
    issue.assurances = issue.assurances.filter((voice) => !isVoid(voice));
    issue.parentResolved &&= issue.assurances.length > 0;
    announce(tx, issue.schoolId, { issueIds: [issue.id] });
  }
  await tx.em.flush();
}
