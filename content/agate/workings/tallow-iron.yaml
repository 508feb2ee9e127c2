name: Tallow Iron
summary: Make metal as soft as candle wax, until it sets in whatever shape you leave it.
school: chymancy
prerequisites:
  - { kind: skill, skill: casting, rank: 1 }
difficulty: 2
speed: standard
range: touch
extent: Metal up to the size of a breastplate
duration: One Turn
effect: The metal stays cold, but can be pinched, smeared or cut with a thumbnail. You can part a bar, wipe the
  wards from a lock, take the print of a seal or press a broken blade together. It then hardens as it lies,
  fingerprints and all. A creature wearing or wielding the metal can resist.
twist: The metal softens all the way, and runs to the floor to set as a puddle.
safety: The softness jumps to your own buckles, coins and blade, which sag out of use.
safetyAt:
  moderate: Your companions' metal within reach sags too.
  major: So does all the metal in the Zone.
  dire: So does every nail in the building or ship.
prepared:
  text: You can smooth the metal as it sets, and leave no sign of tampering.
charmed:
  sympathy: a candle end
  grimoire: true
keywords: [metal, lock, break, repair, escape, sabotage, shape]
related:
  - agate/forty-winters
  - agate/unbake
  - agate/vitriol-bloom
basis: stand-in
source:
  title: Grimoire's own Workings
licence: mit
