name: The Painted Stair
summary: Sketch a stair, bridge or wall that is solid for everyone who does not look too closely.
school: eidolomancy
otherSchools: [archemancy]
prerequisites:
  - { kind: skill, skill: casting, rank: 4 }
difficulty: 7
speed: standard
range: far
extent: One structure, up to the size of a footbridge
duration: Up to five Turns
slot: concentration
effect: A simple structure with no moving parts appears. It bears and blocks any creature that takes it on trust.
  One who knows what it is must resist their own doubt each round that they rely on it, with a Boon if their eyes
  are shut, or pass straight through. Animals and small children never doubt. Arrows and rain, having no opinion,
  ignore it.
twist: The structure is perfectly solid and completely invisible, and not quite where you meant.
safety: You stop believing in real floors. You drop through the next one that you stand on, for 4 HP.
safetyAt:
  major: It happens once a day for a week.
  dire: For a season, only living rock will hold you.
prepared:
  text: You never need to resist your own doubt, and nor does anyone holding your hand.
charmed:
  sympathy: a stick of chalk and a child's drawing
  grimoire: true
keywords: [illusion, bridge, climb, wall, create, cross]
related:
  - agate/rime-road
basis: stand-in
source:
  title: Grimoire's own Workings
licence: mit
