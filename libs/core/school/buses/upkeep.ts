import { dashName, due, statement } from '#platform/upkeep';

export const reapplyLostBuses = statement(
  `delete from bus_crew using ${due('bus_crew')}
   where key = journal_key(bus_id, account_id) and due.state is null`,
);

/** A stop may be named after the child who is picked up there. */
export const dashNameInStops = statement(
  `update bus_stop set ${dashName('name')} and school_id = $1`,
);
