/** What the simulation assumes. These are guesses at an ordinary school, and docs/simulation.md lists them. */
export const CHANCE = {
  // Of a pupil's day.
  absent: 1 / 25,
  comesAfterBell: 1 / 50,
  missesBus: 1 / 300,
  savedAbsentBySlip: 1 / 2000,
  collectedEarly: 1 / 200,
  staysBack: 1 / 100,
  /** Of a roll or a count. Nobody in the room knows where she is. */
  inToilet: 1 / 500,
  /** Of a rider's way home. */
  fetchedByParent: 1 / 30,
  fetchingUnrecorded: 1 / 10,
  // Of a tick or a tap.
  tickForgotten: 1 / 300,
  cardUsed: 9 / 10,
  doubleTap: 1 / 30,
  // Of a morning run, and then of one that is late.
  lateBus: 1 / 12,
  attendantDeclares: 2 / 3,
  officeDeclares: 9 / 10,
  // Of a phone's run, register, roll or trip.
  busLosesSignal: 1 / 5,
  phoneDies: 1 / 30,
  foundNextMorning: 1 / 50,
  classLosesSignal: 1 / 20,
  wrongClock: 1 / 20,
  /** Of a request, whose reply is lost. */
  sentTwice: 1 / 30,
  /** Of a shift. */
  readerLosesSignal: 1 / 10,
};

/** Means, of waits in which each further minute is equally likely to be the last. */
export const MEAN_MINUTES = {
  afterBell: 4,
  toFindChild: 2,
  toAnswerQuestion: 4,
  toChaseUpHandover: 10,
};

/** One family in this many has the app, and says each morning that the child has left. */
export const MARKING_FAMILY = 4;
