/** SQL: the circular that a row of `delivery` is for. A closure from before circulars has only its own id. */
export const CIRCULAR_OF_DELIVERY = `coalesce(content->>'circularId', content->>'closureId')`;

/** SQL: the answers that count, to be given an alias. An adult's stop counting when they are barred. */
export const COUNTED_ANSWERS = `(select * from circular_answer given where not exists (
  select from bar where bar.student_id = given.student_id and (bar.contact_id = given.contact_id
    or given.account_id = any(bar.account_ids) or given.address = any(bar.addresses))))`;
