name: Rime Road
summary: Freeze a causeway across water, mud or falling rain.
school: archemancy
otherSchools: [chymancy]
prerequisites:
  - { kind: skill, skill: casting, rank: 2 }
difficulty: 3
speed: standard
range: far
extent: A path one cart wide
duration: Up to five Turns
slot: concentration
effect: A ribbon of ice runs from your feet to a point in range, over any liquid or sodden ground. In heavy rain it
  can span open air. It bears a laden cart. Those you name find it rough as sand; anyone else must resist each round
  they move on it, or fall. It melts from your end when the Working ends, at about the pace of a run.
twist: The road comes as a line of bobbing floes. Each bears one person once, then turns over.
safety: The frost runs inward. Your boots freeze to the ground until someone spends a Standard Action chipping you out.
safetyAt:
  moderate: It reaches your waist, and costs 3 HP.
  major: It reaches your neck, and costs 6 HP.
  dire: You are cased in ice for a Period, and lose 10 HP.
prepared:
  text: The road has a waist-high parapet on one side, which gives cover.
charmed:
  sympathy: a phial of melted snow
  grimoire: true
rite:
  text: The road stands through any weather, and can join two shores in sight of each other.
  sympathy: water drawn at both shores
  consent: the spirit of the crossing
  toll: no fire warms you while it stands
  range: very-far
  duration: Until the next new moon
  slot: none
keywords: [ice, cold, bridge, water walking, cross, travel]
related:
  - agate/the-painted-stair
basis: stand-in
source:
  title: Grimoire's own Workings
licence: mit
