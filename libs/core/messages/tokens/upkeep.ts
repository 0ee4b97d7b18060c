import { deleteOld, statement } from '#platform/upkeep';

export const pruneMailTokens = statement(deleteOld('mail_token', 'expires_at < $1'));
export const dropTokensOfIssues = statement('delete from mail_token where issue_id = any($1)');
export const dropEveryToken = statement('delete from mail_token');
export const pruneCodes = statement(deleteOld('mobile_code', 'created_at < $1'));
export const dropEveryCode = statement('delete from mobile_code');
