/** Each actor's last target, which is the default for their next action. */
export const lastTargets = new Map<string, string>()
