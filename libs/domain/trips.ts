export const MOST_ON_TRIP = 500;

/** How many days ahead its leader gets a trip's numbers and photos. Friday is enough for Monday. */
export const DAYS_AT_HAND = 3;
