name: Skip the Middle
summary: Take one step and leave out the distance.
school: topomancy
prerequisites:
  - { kind: skill, skill: casting, rank: 1 }
difficulty: 2
speed: bonus
range: near
extent: Self
duration: Instant
effect: Step to any spot in range that you can see and could stand on. You pass through nothing on the way, so bars,
  a chasm or a ring of spears are no obstacle, though glass is. You bring what you carry and leave behind any grip
  or rope that holds you. You arrive facing the same way and moving at the same speed.
twist: You arrive, but the middle keeps something. One thing you wore or held lies exactly halfway.
safety: You do the middle twice. You stumble out where you started, flat on your face, with 1 HP lost.
safetyAt:
  moderate: It feels like a day's march, and costs 3 HP.
  major: You are gone for a Turn, and lose 6 HP.
  dire: You are gone for a day, and lose 10 HP.
prepared:
  text: You can arrive at rest and facing any way, which will save you from a fall.
charmed:
  sympathy: a bootlace with its middle cut out and the ends tied
  grimoire: true
keywords: [teleport, blink, escape, movement, gap]
related:
  - agate/change-places
  - agate/door-to-door
basis: stand-in
source:
  title: Grimoire's own Workings
licence: mit
