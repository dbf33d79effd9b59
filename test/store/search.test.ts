import { describe, expect, it } from 'vitest'
import { matchesSearch, rankMatches } from '@shared/text'
import { DbuTestDriver } from '../support/dbu'

function createRoster(...names: string[]) {
  const driver = new DbuTestDriver()
  const ids = names.map((name) => driver.addNpc(name))
  const searchNames = (search = '', tag?: string) =>
    driver.runQuery('roster', { search, tag, offset: 0, limit: 50 }).items.map(({ name }) => name)
  return { driver, ids, searchNames }
}

describe('search', () => {
  it.each([
    ['oyvind', 'Øyvind'],
    ['lucja', 'Łucja'],
    ['aesa', 'Æsa'],
    ['weiss', 'Weiß'],
    ['isik', 'Işık'],
    ['istanbul', 'İSTANBUL'],
    ['ΟΔΥΣΣΕΑΣ', 'Οδυσσέας'],
    ['οδυσ', 'ΟΔΥΣ'],
    ['петр', 'Пётр'],
    ['שלום', 'שָׁלוֹם'],
    ['ごくう', 'ゴクウ'],
    ['손', '손오공'],
  ])('%s finds %s on the roster and in a list', (search, name) => {
    expect(createRoster(name, 'Zed').searchNames(search)).toEqual([name])
    expect([matchesSearch(name, search), matchesSearch('Zed', search)]).toEqual([true, false])
  })

  it('ranks an exact name first', () => {
    const names = ['Ascended Super Saiyan 2', 'Saiyan Super 2', 'Super Saiyan 2 Rage', 'Super Saiyan 2', 'Oozaru']
    expect(rankMatches(names, 'super saiyan 2', String)).toEqual([names[3], names[2], names[0], names[1]])
    expect(createRoster(...names).searchNames('Super Saiyan 2')[0]).toBe('Super Saiyan 2')
  })
})

it.each([
  [['Æsa', 'Bo', 'Goon 2', 'Goon 10', 'Işık', 'Łucja', 'Øyvind', 'Weiß', 'Zed']],
  [['Анна', 'Ґаля', 'Дан', 'Євген', 'Ира', 'Іван', 'Йосип', 'Катя', 'Яна']],
])('sorts %j alphabetically', (expected) => {
  expect(createRoster(...expected.toReversed()).searchNames()).toEqual(expected)
})

it('removes zero-width characters from names, but keeps the joiners of emoji and Persian', () => {
  const joined = ['👩\u200d🚀', 'می\u200cرود']
  const { driver, ids } = createRoster('\u200bB\u200do\ufeff', ...joined)
  expect(ids.map((id) => driver.campaign.createReader().getName(id))).toEqual(['Bo', ...joined])
  driver.editCharacter(ids[0], (character) => (character.name = 'C\u200by'))
  expect(driver.campaign.createReader().getName(ids[0])).toBe('Cy')
  expect(() => driver.addNpc('\u200b')).toThrow('Name cannot be empty')
})

it('treats tags that differ in case as one', () => {
  const { driver, ids, searchNames } = createRoster('Bo', 'Cy', 'Di')
  driver.editCharacter(ids[0], (character) => (character.tags = ['Party', 'PARTY']))
  driver.editCharacter(ids[1], (character) => (character.tags = ['party']))
  expect(driver.campaign.createReader().getCharacter(ids[0]).tags).toEqual(['Party'])
  expect(driver.runQuery('tags', {})).toEqual(['Party'])
  expect(searchNames('', 'Party')).toEqual(['Bo', 'Cy'])
})
