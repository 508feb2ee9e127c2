name: Salt Sleep
summary: Turn a living creature into a statue of salt.
school: chymancy
otherSchools: [biomancy]
prerequisites:
  - { kind: skill, skill: casting, rank: 5 }
difficulty: 10
speed: standard
range: near
extent: One creature
duration: Until washed with tears
effect: "White spreads upward from the feet. The target resists on each of its next three turns, and is rooted to
  the spot meanwhile. One success ends the Working. After three failures, or at once if willing, it is salt:
  unaware, unageing and beyond poison or disease. One honest tear restores it. Whatever rain or a chisel has removed
  by then stays missing."
twist: Only the outside turns. The target loses a turn breaking out, and leaves a perfect hollow cast of itself.
safety: "Your casting arm turns to salt for a week. Keep it dry: each wetting costs 4 HP."
safetyAt:
  dire: All of you turns, until someone weeps for you.
prepared:
  text: The statue is glazed against weather, and you can restore it with a word.
rite:
  text: Lay the curse on a threshold, to take the first person who looks back after crossing it.
  sympathy: salt from a dried-up sea pool
  grimoire: true
  toll: you cannot weep for a year
keywords: [petrify, statue, imprison, preserve, stone, control]
related:
  - agate/lull
  - agate/cuckoos-egg
basis: stand-in
source:
  title: Grimoire's own Workings
licence: mit
