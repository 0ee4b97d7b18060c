import { deleteOld, statement } from '#platform/upkeep';

export const pruneInvitations = statement(deleteOld('invitation', 'expires_at < $1'));
export const dropEveryInvitation = statement('delete from invitation');
