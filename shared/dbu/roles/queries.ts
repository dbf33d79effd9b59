import { defineCampaignChannel } from '../../channel'
import { id } from '../../primitive-schemas'
import type { RoleView } from './views'

export const roleQueries = { 'dbu.role': defineCampaignChannel<RoleView>()({ id }) }
