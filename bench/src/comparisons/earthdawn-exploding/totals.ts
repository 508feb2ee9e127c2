export const FAR_TAIL = 1e-12;
export const TOTALS = Array.from({ length: 200 }, (_, index) => index);
