/** An answer, or why there is none. */
export type Reading<Value, Why = string> =
  { isRead: true; value: Value; unread?: undefined } | { isRead: false; value?: undefined; unread: Why };
