// SIGKILL at random moments loses no acknowledged step and leaves no half of one.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { copyFileSync, mkdirSync, readdirSync } from 'node:fs'
import { join, resolve } from 'node:path'
import Sqlite from 'better-sqlite3'
import { build } from 'vite'
import { beforeAll, expect, it } from 'vitest'
import { FORMAT_VERSION } from '@main/format/upgraders'
import { getDatabaseVersion } from '@main/store/migrations'
import { alias } from '../../build/aliases'
import { createLibraryPlugin } from '../../build/library-plugin'
import { DbuTestDriver } from '../support/dbu'
import { getFixturePath, createTempDirectory } from '../support/temp-directory'
import { createSeededEnvironment } from '../support/seeded-environment'

const KILLS = process.env.CI ? 30 : 200
const LIFE = 1_000_000
const OUT = resolve(import.meta.dirname, '../../out/writer')

beforeAll(async () => {
  const ssr = join(import.meta.dirname, 'writer.ts')
  const options = { ssr, outDir: OUT, ssrEmitAssets: true }
  await build({
    configFile: false,
    logLevel: 'warn',
    resolve: { alias },
    plugins: [createLibraryPlugin()],
    build: options,
  })
})

/** A Dominant and a Host, so that every hit writes two characters and the journal. */
function possessed(file: string, hits: number) {
  const driver = new DbuTestDriver(1, file)
  const [a, b] = ['A', 'B'].map((name) =>
    driver.run('dbu.create', { name, race: null, level: 1, totals: { life: LIFE } }),
  )
  driver.possess(a, b)
  for (let made = 0; made < hits; made++) driver.dealDamage(a, 1)
  driver.campaign.store.close()
  return a
}

function read(file: string) {
  const db = new Sqlite(file, { fileMustExist: true })
  const all = (select: string) => db.prepare(select).pluck().all() as number[]
  const found = {
    integrity: db.pragma('integrity_check', { simple: true }),
    hits: [
      ...all(`SELECT ${LIFE} - coalesce(data ->> '$.state.life', ${LIFE}) FROM characters`),
      ...all(`SELECT count(*) FROM journal WHERE label LIKE '1 damage%'`),
    ],
    migrations: [...all(`SELECT data ->> '$.build.extraTp' FROM characters`), getDatabaseVersion(db) - FORMAT_VERSION],
  }
  db.close()
  return found
}

/** Kills the writer `delayMs` after its first step, and returns the number of steps that it acknowledged. */
async function killWriter(args: string[], delayMs: number) {
  const writer = spawn(process.execPath, [join(OUT, 'writer.js'), ...args], { stdio: ['ignore', 'pipe', 'inherit'] })
  let stepCount = 0
  writer.stdout.on('data', (dots) => (stepCount += dots.length))
  writer.stdout.once('data', () => setTimeout(() => writer.kill('SIGKILL'), delayMs))
  expect((await once(writer, 'close'))[1]).toBe('SIGKILL')
  return stepCount
}

function dumpDatabase(file: string) {
  const db = new Sqlite(file, { fileMustExist: true })
  const tables = db.prepare(`SELECT name, sql FROM sqlite_schema WHERE type = 'table'`).all() as { name: string }[]
  const rows = tables.map(({ name }) => db.prepare(`SELECT * FROM ${name}`).all())
  const dump = JSON.stringify([getDatabaseVersion(db), tables, rows])
  db.close()
  return dump
}

it('leaves a version-1 database wholly old or wholly upgraded when killed during its upgrade', async () => {
  const { dice } = createSeededEnvironment(6)
  for (let kill = 0; kill < KILLS * 0.1; kill++) {
    const directory = createTempDirectory()
    copyFileSync(getFixturePath('formats/dbu-1.sqlite'), join(directory, 'campaign.sqlite'))
    await killWriter(['upgrades', directory], dice(80))
    const dumpFile = (name: string) => dumpDatabase(join(directory, name))
    const expectedDumps = ['campaign.sqlite', 'upgrade-1.sqlite'].map(dumpFile)
    expect(expectedDumps[0]).not.toBe(expectedDumps[1])
    for (const name of readdirSync(directory).filter((each) => each.endsWith('.sqlite')))
      expect(expectedDumps.includes(dumpFile(name)), name).toBe(true)
  }
}, 300_000)

it.each([
  ['commands', 0.5],
  ['migrations', 0.25],
  ['restores', 0.25],
])(
  'survives being killed during %s',
  async (work, share) => {
    const { dice } = createSeededEnvironment(5)
    const root = createTempDirectory()
    const id = [0, 1, 2].map((hits) => possessed(join(root, `${hits}.sqlite`), hits))[0]
    for (let kill = 0; kill < KILLS * share; kill++) {
      const directory = join(root, String(kill))
      mkdirSync(directory)
      for (const hits of [0, 1, 2]) copyFileSync(join(root, `${hits}.sqlite`), join(directory, `${hits}.sqlite`))
      copyFileSync(join(root, '0.sqlite'), join(directory, 'campaign.sqlite'))

      const done = await killWriter([work, directory, id], dice(40))
      const { integrity, hits, migrations } = read(join(directory, 'campaign.sqlite'))
      const counts = work === 'migrations' ? migrations : hits
      expect([integrity, new Set(counts).size]).toEqual(['ok', 1])
      // The step in flight may have landed without its dot.
      expect([done, done + 1].map((steps) => (work === 'restores' ? steps % 3 : steps))).toContain(counts[0])
    }
  },
  300_000,
)
