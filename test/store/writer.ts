// The process that kill.test.ts kills. It prints a dot for each step that it has finished.
import { copyFileSync, renameSync, writeSync } from 'node:fs'
import { join } from 'node:path'
import { Campaign } from '@main/campaign/campaign'
import { restoreCampaignFile } from '@main/store/campaign-file'
import { openDatabase } from '@main/store/database'
import { Store } from '@main/store/store'
import { createSqlUpgraders } from './upgraders'

const [work, directory, id] = process.argv.slice(2)
const file = join(directory, 'campaign.sqlite')
const ADD_TO_BOTH = `
  UPDATE characters SET data = json_set(data, '$.build.extraTp', (data ->> '$.build.extraTp') + 1) WHERE id = '${id}';
  UPDATE characters SET data = json_set(data, '$.build.extraTp', (data ->> '$.build.extraTp') + 1) WHERE id <> '${id}';`
let campaign: Campaign

const STEPS = {
  commands: () =>
    (campaign ??= new Campaign(new Store(file))).runCommand('dbu.damage', { id, amount: 1, attack: false }),
  migrations: (step: number) => openDatabase(file, createSqlUpgraders(...Array(step).fill(ADD_TO_BOTH))).close(),
  upgrades(step: number) {
    const copy = join(directory, `upgrade-${step}.sqlite`)
    copyFileSync(file, `${copy}.partial`)
    renameSync(`${copy}.partial`, copy)
    openDatabase(copy).close()
  },
  restores: (step: number) =>
    restoreCampaignFile(join(directory, `${step % 3}.sqlite`), file, join(directory, 'backups')),
}

for (let step = 1; ; step++) {
  await STEPS[work](step)
  writeSync(1, '.')
}
