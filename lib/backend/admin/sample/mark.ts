/** Begins the id of every row that the sample adds beside its notices, so that removing it finds them. */
export const MARK = 'sample';
