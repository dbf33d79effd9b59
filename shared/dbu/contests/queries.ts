export const contestQueries = {}
