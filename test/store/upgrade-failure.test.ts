import { copyFileSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { UPGRADERS } from '@main/format/upgraders'
import { openDatabase } from '@main/store/database'
import { runSql } from '../support/damage'
import { createTempDirectory, getFixturePath } from '../support/temp-directory'

it.each([
  ['dbu-1-rich', 'bonds', 'holder'],
  ['gempire-1-rich', 'characters', 'build'],
  ['gempire-1-rich', 'encounters', 'combatants'],
])('leaves %s untouched if an upgraded record of %s has no %s', (fixtureName, faultyKind, missingField) => {
  const path = join(createTempDirectory(), 'campaign.sqlite')
  copyFileSync(getFixturePath(`formats/${fixtureName}.sqlite`), path)
  runSql(path, 'PRAGMA journal_mode = WAL')
  const originalBytes = readFileSync(path)
  const faultyUpgraders = UPGRADERS.map((upgrader) => ({
    ...upgrader,
    upgradeRecord: (kind, record, context) => ({
      ...upgrader.upgradeRecord(kind, record, context),
      ...(kind === faultyKind && { [missingField]: undefined }),
    }),
  }))
  expect(() => openDatabase(path, faultyUpgraders)).toThrow('cannot be upgraded, and has been left as it is')
  expect(readFileSync(path).equals(originalBytes)).toBe(true)
})
