import { expect, it, onTestFinished } from 'vitest'
import { CampaignRepository } from '@main/campaign/campaign-repository'
import { runJobInline } from '@main/jobs/jobs'
import { TABLE_NAMES, type ChangeNotice } from '@shared/records'
import { createTempDirectory, getFixturePath } from '../support/temp-directory'

it('announces each commit, undo, redo, import and restore, and no rejected command', async () => {
  const notices: (ChangeNotice & { campaignId: string })[] = []
  const repository = new CampaignRepository({
    dataDirectory: createTempDirectory(),
    runJob: runJobInline,
    getSecondBackupDirectory: () => null,
    notify: (message) => expect.unreachable(message),
    onChange: (campaignId, notice) => notices.push({ campaignId, ...notice }),
  })
  onTestFinished(() => repository.closeAll())
  const id = repository.create('Saga', 'dbu')
  await repository.withCampaign(id, (campaign) => {
    campaign.runCommand('entry.note', { id: 'race:majin', text: 'Pink' })
    expect(() => campaign.runCommand('entry.note', { id: 'race:none', text: '' })).toThrow('not in the library')
    campaign.runCommand('session.start', { date: '2027-02-01' })
    campaign.undo()
    campaign.redo()
  })
  const source = { path: getFixturePath('formats/dbu-1.amalgam') }
  await repository.import(source, id, { mode: 'copies', update: [], links: {} })
  const [backup] = await repository.listBackups(id)
  await repository.restore(id, backup!.name)

  const sessionTables = ['sessions', 'campaign']
  const expectedTables = [['entryNotes'], sessionTables, sessionTables, sessionTables, TABLE_NAMES, TABLE_NAMES]
  expect(notices).toEqual(
    expectedTables.map((changedTables, index) => ({ campaignId: id, revision: index + 1, changedTables })),
  )
})
