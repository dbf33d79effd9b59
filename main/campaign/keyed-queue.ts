/** Runs the tasks of each key one at a time, in the order in which they were enqueued. */
export class KeyedQueue {
  private readonly tails = new Map<string, Promise<unknown>>()

  enqueue<T>(key: string, task: () => Promise<T>): Promise<T> {
    const result = (this.tails.get(key) ?? Promise.resolve()).then(task)
    this.tails.set(
      key,
      result.catch(() => undefined),
    )
    return result
  }

  /** Resolves once every task enqueued so far has settled. */
  async waitUntilIdle(): Promise<void> {
    await Promise.all(this.tails.values())
  }
}
