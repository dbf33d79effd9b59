import { CampaignBuilder } from '@main/campaign/samples/campaign-builder'
import { runQuery } from '@main/campaign/queries'
import { serializeFile, buildCampaignExport } from '@main/files/export'
import { importAsCampaign, importInto } from '@main/files/import'
import { readSource } from '@main/files/read'
import { IN_MEMORY } from '@main/store/database'
import { Store } from '@main/store/store'

export const exportText = (campaign, ids: string[] | null = null, forPlayers = false) =>
  serializeFile(buildCampaignExport(campaign, { ids, forPlayers })).toString()

export const importCampaign = (text: string, links = {}) =>
  importAsCampaign(new Store(IN_MEMORY), readSource({ text }), links)

export const importToBuilder = (text: string) => new CampaignBuilder(importCampaign(text))

export const importText = (campaign, text: string, mode: 'copies' | 'update', update: string[] = [], links = {}) =>
  importInto(campaign, readSource({ text }), { mode, update, links })

export const getAllSheets = (campaign) =>
  campaign
    .createReader()
    .source.listRosterIds(0, 10_000)
    .map((id) => runQuery(campaign, campaign.game.id === 'dbu' ? 'dbu.sheet' : 'gem.sheet', { id }))
