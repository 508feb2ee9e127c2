name: Notice to Quit
summary: Order a spirit out of a body or a house that is not its own.
school: animancy
otherSchools: [logomancy]
prerequisites:
  - { kind: skill, skill: casting, rank: 4 }
difficulty: 8
speed: standard
range: near
extent: One spirit, or one possessed creature or place
duration: Instant
effect: State whose the body or place rightly is, and knock three times. Roll the Damage Table against the spirit
  alone; its host is unharmed. On 5 or more Hits it is put out, stands visible for a Turn, and cannot return for a
  year and a day. A spirit that was invited in needs 8 Hits, unless whoever invited it knocks with you.
pool: { kind: damage, dice: 10, hit: 4, explode: 5 }
twist: "The spirit leaves at once, unhurt, and moves into the nearest thing with a face: a portrait, a doll or a coin."
safety: The notice is served on you. You stand outside your body for a Period, while it lies open to any tenant.
safetyAt:
  dire: You are out for a week, and something does move in.
prepared:
  text: If you have written the spirit's name on the notice, it also cannot hide or flee before your next turn.
  extraDice: 2
charmed:
  sympathy: a new broom
  grimoire: true
rite:
  text: Clear a whole house and its land of every spirit that does not belong.
  sympathy: the deed or the hearthstone
  consent: the rightful owner
  toll: you must find them somewhere else to go
  extent: Every spirit on one holding
keywords: [exorcise, banish, ghost, possession, spirit, undead, damage]
related:
  - agate/ask-the-house
  - agate/wake-the-figurehead
basis: stand-in
source:
  title: Grimoire's own Workings
licence: mit
