/** The limits of `findPaths`. The command line reads them too. */

export const MOST_PATHS = 100_000;
/** In all the paths of one answer together. */
export const MOST_PATH_NODES = 2 ** 24;
