- term: Working
  aliases: [spell]
  definition: Agate's word for a spell. Any of the three Methods can perform one.
  rule: AG-02
- term: Method
  aliases: [Casting Method, Improvised, Inscribed, Sympathetic]
  definition: "The way a Working is cast: Improvised by a sorcerer, Inscribed by a mage or Sympathetic by a witch."
  rule: AG-02
- term: School
  aliases: [primary School, Nine Schools]
  definition: One of nine families of magic. A Working can draw on several, and its primary School picks the Backlash table.
  rule: AG-100
- term: Cantrip
  definition: A Working of Difficulty 0. Every spellbook starts with all of them.
  rule: AG-32
- term: Effective Rank
  aliases: [ER]
  definition: Your Skill Rank weighed against the Difficulty, with bonuses. We figure it as Skill Rank − Difficulty + bonuses.
  rule: AG-R2
- term: Dice Value
  aliases: [DV, target number]
  definition: The number that a casting die must reach. With our stand-in dice it is 8 − Effective Rank, and at least 2.
  rule: AG-S1
- term: Boon
  definition: One extra die on a check. A sorcerer can give it up for Metamagic.
  rule: AG-12
- term: Hindrance
  definition: A penalty on a check. With our stand-in dice it removes one die, though never the last.
  rule: AG-S1
- term: Foci
  aliases: [components, spell components]
  definition: The Boon for casting with a material, a gesture, a word or a Grimoire. It has nothing to do with the Focus slot.
  rule: AG-06
- term: Triumph
  aliases: [critical success]
  definition: The best degree of a check. It clears 3 Strain and earns 1 Renown.
  rule: AG-14
- term: Setback
  aliases: [fizzle]
  definition: An ordinary failure. A sorcerer or mage loses the casting time, and a witch gets the Twist.
  rule: AG-16
- term: Catastrophe
  aliases: [botch, fumble]
  definition: The worst degree of a check. It brings Backlash.
  rule: AG-113
- term: Strain
  definition: The wear of casting. A Success adds 1, a Triumph clears 3, and more can be paid to soften a failure.
  rule: AG-R3
- term: Backlash
  aliases: [mishap]
  definition: The harm done by a Catastrophe, rolled on the primary School's percentile table or read from a written safety.
  rule: AG-113
- term: Written safety
  aliases: [Preordained Backlash, Preordained]
  definition: The fixed Backlash of an inscribed Working, which spares the mage a percentile roll. A botched copy can corrupt it.
  rule: AG-54
- term: Metamagic
  aliases: [enhancement]
  definition: A sorcerer's changes to a Working's dice, Range, targets, Speed or duration, paid for in Boons or Difficulty.
  rule: AG-17
- term: Prepared
  aliases: [preparation, cold]
  definition: Readied from a spellbook, usually for +1 Effective Rank. An inscribed Working that is not prepared is cast cold.
  rule: AG-52
- term: Formulary
  definition: A Feat that writes a set of one School's Workings into a spellbook at once.
  rule: AG-34
- term: Sympathy
  definition: Something that a witch holds to tie her to a Working's effect. It is either generic or bound to one person, place or thing.
  rule: AG-08
- term: Charm
  aliases: [Charmed]
  definition: A witch's quick casting, at the listed Speed and with +1 Effective Rank for its Sympathy.
  rule: AG-56
- term: Rite
  aliases: [Toll]
  definition: A witch's Prolonged casting. It reaches further and lasts longer, and often asks consent or a price called a Toll.
  rule: AG-58
- term: Twist
  definition: What a Working does on a witch's Setback, in place of nothing.
  rule: AG-55
- term: Vessel
  aliases: [Capacity]
  definition: An object that holds a sealed Rite until a Standard Action releases it. A witch's Vessels share a Capacity of 3 × Arcane Lore.
  rule: AG-61
- term: Grimoire
  definition: A witch's book of lore. It replaces generic Sympathy, gives the Foci Boon and has reusable Vessels.
  rule: AG-68
- term: Spell Check
  aliases: [Concentration, Focus]
  definition: The check that keeps a sustained Working going. Concentration asks for one when you take damage, and Focus every round.
  rule: AG-R37
- term: Circle
  aliases: [Circle Casting, Anchor, Voice]
  definition: A ritual of 3 to 12 casters. The Voices build Cohesion, and then the one Anchor casts.
  rule: AG-74
- term: Facet
  definition: "The part of a Working that a Voice carries: dice, Range, target, Speed or duration."
  rule: AG-78
- term: Cohesion
  aliases: [tier]
  definition: What Voices bank for their Facet. Every 3 make a tier, which buys an enhancement or +1 Effective Rank.
  rule: AG-89
- term: Period
  aliases: [interval, Angrean Turn]
  definition: About 55 minutes, the length of a Circle's interval and the unit of copying time. We take an Angrean Turn to be 2 minutes.
  rule: AG-R18
- term: Weaver
  aliases: [GM, game master]
  definition: The person who runs the game, and who judges a Working's story prerequisites.
  rule: AG-101
