name: Soft Rain
summary: Bring down a warm shower that closes the wounds of everyone it wets.
school: biomancy
otherSchools: [archemancy]
prerequisites:
  - { kind: skill, skill: casting, rank: 4 }
difficulty: 8
speed: standard
range: far
extent: Every living thing in a Zone
zone: true
duration: One round
effect: It rains in the Zone, even under a roof, and smells of cut grass. Roll the Healing Table once, and every
  living thing there regains that much, enemies included. Fires go out and acid is washed away. Anyone under an
  oilskin or a raised shield gets nothing. Weeds come up between the stones, and the same ground will not take this
  rain again for a week.
pool: { kind: healing, dice: 10, hit: 4, explode: 5 }
twist: The rain heals half as much, rounded down, and everyone that it touches is too content to fight or hurry for
  a Turn.
safety: The cloud draws its water from you. Lose 7 HP, and take a Hindrance on everything until you have drunk and slept.
safetyAt:
  dire: Lose 5 more HP, and your allies in the Zone lose 4 each.
prepared:
  text: The drops miss anyone whom you name.
charmed:
  sympathy: dew gathered on a spring morning
  grimoire: true
rite:
  text: It rains gently for a night over a whole village, and breaks any common fever there.
  sympathy: water from that village's well
  toll: you take to your bed for a week with all their symptoms
  extent: One village
  duration: One night
keywords: [heal, cure, area, group, rain, extinguish, mass]
related:
  - agate/cats-lick
  - agate/bonesetters-knock
  - agate/the-starfish-bargain
basis: stand-in
source:
  title: Grimoire's own Workings
licence: mit
