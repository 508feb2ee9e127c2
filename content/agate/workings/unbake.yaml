name: Unbake
summary: Return a made thing to its ingredients.
school: chymancy
otherSchools: [chronomancy]
prerequisites:
  - { kind: skill, skill: casting, rank: 4 }
difficulty: 8
speed: standard
range: near
extent: One made object, up to the size of a cart
duration: Instant
effect: The object forgets its making. Bread is flour, water and a whole egg; a sword is ore and charcoal; a length
  of wall is clay, lime and straw. The materials lie in tidy heaps, fresh and fit to use. A bearer can resist. An
  enchanted object is affected only if its magic was of lower Difficulty, and that magic is lost.
twist: It goes back a step too far. You get a standing tree, a live sheep or a very surprised hen.
safety: Everything that you wear and carry is unmade, except your spellbook. You stand in a heap of flax and hides.
safetyAt:
  dire: So is everything else in your Zone, floor included.
prepared:
  text: Within a Period, you can spend a Standard Action to make the heaps into the object again, wherever they have
    been carried.
charmed:
  sympathy: a raw egg
  grimoire: true
keywords: [destroy, disassemble, salvage, breach, disarm, craft]
related:
  - agate/forty-winters
  - agate/tallow-iron
basis: stand-in
source:
  title: Grimoire's own Workings
licence: mit
