/** All are for staff. Families hear of a trip by a notice. */
export type TripNews =
  'trip-no-consent' | 'trip-off' | 'trip-overdue' | 'trip-search' | 'trip-uncounted' | 'trip-yours';

export interface TripNotice {
  type: TripNews;
  school: string;
  tripId: string;
  trip: string;
  date: string;
  leavesAt: string;
  returnsAt: string;
  pupils: string[];
}
