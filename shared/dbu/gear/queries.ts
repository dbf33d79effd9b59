export const gearQueries = {}
