import type { TableState } from "./net/types";

export const [MINUTE, HOUR, DAY] = [60, 3600, 86_400];

/** At a slow table a turn may take days, and being away is normal. */
export const isSlow = ({ settings }: TableState): boolean => settings.clock > HOUR;
