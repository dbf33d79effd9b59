import type { MatchupOdds } from '@shared/dbu/odds/views'
import { capitalizeText, formatPercent } from '@shared/text'

/** "Bruised 40%, Injured 2%", for the lines that the attack can reach. */
export const formatCrossings = ({ crossings }: MatchupOdds): string =>
  crossings
    .filter(({ chance }) => chance > 0)
    .map(({ line, chance }) => `${capitalizeText(line)} ${formatPercent(chance)}`)
    .join(', ') || 'None'
