/** Inclusive maximums that both the schemas and the form fields use. */
export const DBU_LIMITS = {
  karma: 100,
  superStacks: 3,
  holdingBack: 7,
  breakthrough: 2,
  energyCharges: 7,
  actionsSpent: 10,
  labTurns: 30,
}

/** The Actions that Combat Recovery can be used for. */
export const COMBAT_RECOVERY_ACTIONS = [2, 3] as const
