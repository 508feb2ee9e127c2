name: Paper Tiger
summary: Fold a scrap of paper into the thing that one victim most dreads.
school: eidolomancy
otherSchools: [animancy]
prerequisites:
  - { kind: skill, skill: casting, rank: 5 }
difficulty: 9
speed: standard
range: far
extent: One creature
duration: Up to three rounds
slot: focus
effect: "Others see a paper toy tumbling in the wind. The target sees its own worst fear, and the wounds are real:
  roll the Damage Table. On each later round it must flee the Zone or resist; if it stays and fails, roll again. A
  creature brought to 0 HP in this way faints and does not die. Anyone else can end the Working by catching the
  paper and tearing it."
pool: { kind: damage, dice: 11, hit: 3, explode: 6 }
twist: The paper becomes what the target most longs for. It does no harm, and the target follows it anywhere for
  three rounds.
safety: It unfolds facing you. Lose 7 HP and flee for a round, and everyone present sees what you fear.
safetyAt:
  dire: Lose 5 more HP, and it waits in every sheet of paper for a season.
prepared:
  text: You see what the target sees, and so learn its fear.
charmed:
  sympathy: paper on which the target has written
keywords: [fear, illusion, phantom, mind, damage, attack]
related:
  - agate/pocket-theatre
  - agate/marsh-lantern
basis: stand-in
source:
  title: Grimoire's own Workings
licence: mit
