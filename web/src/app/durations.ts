/** Lengths of time, in seconds. */
export const [MINUTE, HOUR, DAY] = [60, 3600, 86_400];
