/** An answer, or why there is none. */
export type Reading<Value, Why = string> =
  { isRead: true; value: Value; unread?: undefined } | { isRead: false; value?: undefined; unread: Why };

/** A question that AWS did not answer. `what` is a noun phrase, and `why` is one or more sentences. */
export interface Unanswered {
  what: string;
  why: string;
}
