name: Hail the Ferry
summary: Call across the last water, and have one passenger brought back.
school: animancy
otherSchools: [chronomancy, filimancy]
prerequisites:
  - { kind: skill, skill: casting, rank: 9 }
  - kind: story
    text: You have the body, and someone present loved them
difficulty: 15
speed: prolonged
range: touch
extent: One creature dead for no more than nine days
duration: Instant
effect: "Mist rises, and everyone hears oars. If the dead person wishes to return, they wake with the HP rolled on
  the Healing Table, free of whatever killed them. The fare is the same for all: each person present gives up one
  memory of them, for good. The returned cast no reflection in running water, and the ferry will not turn for them
  twice."
pool: { kind: healing, dice: 20, hit: 2, explode: 5 }
twist: The ferry comes in but does not tie up. They live, whole and clear-headed, until the next sunrise.
safety: The ferry came for a passenger and takes you. You lie dead for nine days, then wake with 1 HP, if your body
  has been kept safe.
prepared:
  text: You know the right form of words, and can pay the whole fare yourself.
rite:
  text: Call back someone who has been dead for up to seven years, with no need of the body.
  sympathy: the coins that closed their eyes
  consent: the dead, and whoever keeps them
  toll: half the years that remain to you
keywords: [resurrect, raise dead, revive, death, heal, ultimate]
related:
  - agate/last-orders
basis: stand-in
source:
  title: Grimoire's own Workings
licence: mit
