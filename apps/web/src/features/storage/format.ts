/** The version of all that is saved: the tables, each row's `format`, and backup files. */
export const FORMAT = 1;
