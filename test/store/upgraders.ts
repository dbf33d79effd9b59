import { FORMAT_VERSION, UPGRADERS } from '@main/format/upgraders'

/** The real upgraders, then one for each of `scripts` that runs only that SQL. */
export const createSqlUpgraders = (...scripts: string[]) => [
  ...UPGRADERS,
  ...scripts.map((sql, index) => ({
    version: FORMAT_VERSION + index + 1,
    sql,
    upgradeRecord: (_kind, record) => record,
    isValidInput: () => true,
  })),
]
