import { expect, it } from 'vitest'
import { captureFailure } from '../support/campaign-driver'
import { DbuTestDriver, createTechnique } from '../support/dbu'

it('counts an Ultimate by its id: a rename frees no use, and a namesake has its own', () => {
  const driver = new DbuTestDriver()
  const createUltimate = (id: string, name: string) => createTechnique(name, { id, ultimate: true })
  const id = driver.addNpc('Gorm', 10, { techniques: [createUltimate('first', 'Nova')] })
  driver.startGridlessEncounter(id)
  driver.run('dbu.use', { id, what: 'first' })
  driver.nextTurn()
  driver.editBuild(id, { techniques: [createUltimate('first', 'Supernova'), createUltimate('second', 'Nova')] })

  expect(captureFailure(() => driver.run('dbu.use', { id, what: 'first' })).message).toBe(
    'Gorm has already used Supernova this encounter.',
  )
  driver.run('dbu.use', { id, what: 'second' })
  expect(driver.getLogLines().filter((line) => line.startsWith('Gorm uses Nova'))).toHaveLength(2)
})
