// The line-by-line merge of notes. The ancestor is only hashes, so all text comes from the two sides.
import { diffIndices } from 'node-diff3'
import { hashText, splitLines } from './ancestor'
import type { MergeDifference, PathSegment, Resolver } from './difference'

interface Line {
  text: string
  /** The line's index in the ancestor or, if it is new, the index at which it was inserted. */
  ancestorIndex: number
  isNew: boolean
}

function alignLines(text: string, ancestorHashes: string[]): Line[] {
  const texts = splitLines(text)
  const lines: Line[] = []
  let ancestorIndex = 0
  function copyUnchanged(endIndex: number): void {
    for (const text of texts.slice(lines.length, endIndex))
      lines.push({ text, ancestorIndex: ancestorIndex++, isNew: false })
  }
  for (const { buffer1, buffer2 } of diffIndices(ancestorHashes, texts.map(hashText))) {
    copyUnchanged(buffer2[0])
    for (const text of texts.slice(buffer2[0], buffer2[0] + buffer2[1]))
      lines.push({ text, ancestorIndex, isNew: true })
    ancestorIndex += buffer1[1]
  }
  copyUnchanged(texts.length)
  return lines
}

/** Tokens that match only between the same two anchors: the ancestor's lines that both sides still have. */
function createTokens(lines: Line[], otherLines: Line[]): string[] {
  const keptByOther = new Set(otherLines.filter(({ isNew }) => !isNew).map(({ ancestorIndex }) => ancestorIndex))
  let anchorIndex = -1
  return lines.map(({ text, ancestorIndex, isNew }) =>
    !isNew && keptByOther.has(ancestorIndex) ? String((anchorIndex = ancestorIndex)) : `${anchorIndex}:${text}`,
  )
}

const joinLines = (lines: Line[]): string => lines.map(({ text }) => text).join('\n')

/** Without `ancestorHashes` every line counts as new, so the suggested merge keeps the lines of both sides. */
export function mergeText(
  path: PathSegment[],
  ours: string,
  theirs: string,
  ancestorHashes: string[] | undefined,
  resolve: Resolver,
): string {
  if (ours === theirs) return ours
  const [ourLines, theirLines] = [alignLines(ours, ancestorHashes ?? []), alignLines(theirs, ancestorHashes ?? [])]
  function resolveLines(before: Line[], after: Line[], side: 'file' | 'campaign'): Line[] {
    const difference: MergeDifference = {
      path,
      before: before.length > 0 ? joinLines(before) : undefined,
      after: after.length > 0 ? joinLines(after) : undefined,
      changedIn: ancestorHashes ? side : 'unknown',
      suggested: side === 'file',
    }
    return before.length + after.length > 0 && resolve(difference) ? after : before
  }
  const merged: Line[] = []
  let copiedCount = 0
  const hunks = diffIndices(createTokens(ourLines, theirLines), createTokens(theirLines, ourLines))
  for (const { buffer1, buffer2 } of hunks) {
    const splitByAge = (lines: Line[], [start, length]: [number, number]): Partial<Record<'added' | 'old', Line[]>> =>
      Object.groupBy(lines.slice(start, start + length), ({ isNew }) => (isNew ? 'added' : 'old'))
    const [oursOnly, theirsOnly] = [splitByAge(ourLines, buffer1), splitByAge(theirLines, buffer2)]
    const resolved = [
      ...resolveLines(oursOnly.added ?? [], theirsOnly.old ?? [], 'campaign'),
      ...resolveLines(oursOnly.old ?? [], theirsOnly.added ?? [], 'file'),
    ].sort((first, second) => first.ancestorIndex - second.ancestorIndex || Number(second.isNew) - Number(first.isNew))
    merged.push(...ourLines.slice(copiedCount, buffer1[0]), ...resolved)
    copiedCount = buffer1[0] + buffer1[1]
  }
  return joinLines([...merged, ...ourLines.slice(copiedCount)])
}
