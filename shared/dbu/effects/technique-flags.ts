/** The flags that Profiles, Advantages and Disadvantages set on an attack. `FLAG_NAMES` includes them. */
export const TECHNIQUE_FLAG_NAMES = {
  knockback: 'After dealing damage, you can win a Might Clash to push the target up to your Might in Squares',
  winsKnockback: 'Knockback needs no Clash, and costs the target 1 Life for each Square of its distance',
  powerShot: 'Each rank costs a Parry 1(bT), and adds 1(T) in a Duel',
  weaponAssisted: 'The technique can be made with a Weapon of its Foundation',
  chargingAssault:
    'You can first move up to your Boosted Speed into Melee Range of the target: +1 Wound for each Square past the third, at most 2(T)',
  hitAndRun:
    'You can move up to your Normal Speed afterwards. Leaving an Opponent’s Melee Range provokes their Exploit',
  boostedHitAndRun: 'Hit and Run uses your Boosted Speed',
  earlyHitAndRun: 'Hit and Run comes straight after the declaration',
  forcedHitAndRun: 'Hit and Run pushes you its whole distance away from the target, and you can collide',
  lifeWager: 'The wager can be paid in Life, and still uses Capacity',
  wagersMaximum: 'You must make the largest wager that you can',
  wagersAllKi: 'You must wager all your Ki, up to your Max Capacity, and that wager needs no Capacity',
  halvesCapacityCost: 'The Ki cost uses only half as much Capacity',
  failsThresholds: 'Afterwards, each Health Threshold that you are below counts as failed',
  canAscend: 'The technique can be declared as an Ultimate, after which it is spent for the encounter',
  crossCounterTechnique: 'The technique can be the attack of a Cross Counter, whose Defense Value is then not halved',
  exploitTechnique: 'The technique can be the attack of an Exploit',
  unlimitedSignature: 'The attack is not one of the round’s uses of the Signature Technique Maneuver',
  areaCalledShot: 'An area with one target can be a Called Shot',
  forcedCalledShot: 'The attack has to be a Called Shot',
  singleExtraStrikes: 'The extra Strike Rolls after a hit do not keep the higher of two',
  minimumStrikeNatural: 'The Natural Result of the Strike Roll is at least 5',
  lowWoundCritical: 'The Critical Target of the Wound Roll is 5',
  retargetsRetries:
    'A Strike Roll that is repeated after a miss can go to a new target, who gains no Diminishing Defense',
  dodgeOrGuardOnly: 'Can only Dodge or Guard',
  delaysDamage:
    'A hit stores its Wound Roll as a stack of Imminent, for you to release later. Until then you cannot use the technique',
  shortDelay: 'Imminent is released by itself at the end of the second round after this one',
  delaysArea:
    'The attack can have one target in place of its area, which is then centred on them when Imminent is released',
  includesUser: 'If you are inside the area, it hits you too, with no defence',
  hitsUserOnBotch: 'The attack hits you if you Botch a Strike Roll, or a target rolls a Critical Dodge',
  noDefeatEffects: 'A target who runs out of Life cannot use effects that trigger on Defeat',
} as const
