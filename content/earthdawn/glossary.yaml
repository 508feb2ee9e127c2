- term: Adept
  definition: Someone whose talents run on magic. The Adepts who work spells are magicians.
  rule: ED-01
- term: Armor-Defeating Hit
  aliases: [armour-defeating hit, ADH]
  definition: An Excellent or better Spellcasting Test in combat. The target's armor does not reduce the damage.
  rule: ED-17
- term: Attuning
  aliases: [attune, attunement]
  definition: Setting a learned spell in a matrix, which takes 10 minutes and no test.
  rule: ED-P13
- term: Bonus dice
  aliases: [bonus die, exploding dice]
  definition: The further roll that a die earns by showing its highest face. It is added, and can earn another.
  rule: ED-P2
- term: Circle
  aliases: [spell level]
  definition: The level of a spell or of a magician, from 1 to 15. A matrix cast needs the magician's to reach the spell's.
  rule: ED-R7
- term: Discipline
  aliases: [Elementalist, Illusionist, Nethermancer, Wizard]
  definition: An Adept's calling. Four Disciplines cast spells, each with its own list and weaving talent.
  rule: ED-19
- term: Effect Test
  aliases: [effect roll]
  definition: The roll for a spell's strength or damage, at the Willforce or Willpower step plus the spell's bonus.
  rule: ED-R6
- term: Enhanced Matrix
  definition: A matrix that keeps one of its spell's threads ready woven.
  rule: ED-P17
- term: Grimoire
  aliases: [spellbook]
  definition: A magician's written collection of spells. Writing a spell in your own learns it, and a spell can be cast straight from anyone's.
  rule: ED-33
- term: Horror mark
  aliases: [Horror Mark Test]
  definition: The hold that a Horror gains on a magician whom it notices casting raw.
  rule: ED-08
- term: Learning Difficulty
  aliases: [dispel difficulty]
  definition: The total needed to learn a spell, or to dispel it. It is set by the spell's Circle.
  rule: ED-43
- term: Mystic Armor
  aliases: [mystic armour]
  definition: Protection against magical damage. Its natural part comes from Willpower, and reduces warping damage.
  rule: ED-P4
- term: Raw magic
  aliases: [raw casting, casting raw]
  definition: Casting a learned spell with no matrix or grimoire, at the risk of warping damage and a Horror mark.
  rule: ED-P20
- term: Read and Write Magic
  aliases: [R/W Magic, Read/Write Magic]
  definition: The talent tested to learn a spell, once a day.
  rule: ED-38
- term: Reattuning on the fly
  aliases: [reattune, re-attune, reattunement]
  definition: Changing a matrix's spell in a hurry, by a Thread Weaving Test at 1 Strain a try. Giving up empties every matrix.
  rule: ED-P14
- term: Recovery Test
  definition: One of a character's daily chances to heal. Giving one up buys another attempt to learn a spell.
  rule: ED-40
- term: Rule of One
  aliases: [rule of 1, all ones]
  definition: A test fails when all of its dice show 1.
  rule: ED-P3
- term: Shared Matrix
  definition: A matrix that holds several spells, so long as their Circles add up to no more than its rank.
  rule: ED-P18
- term: Spell Defense
  aliases: [spell defence, SD, TSD]
  definition: How hard someone is to affect with magic, and the usual difficulty of a spell aimed at them.
  rule: ED-14
- term: Spell Matrix
  aliases: [matrix, matrices]
  definition: The safe channel for casting. It holds one attuned spell, of a Circle up to its rank.
  rule: ED-24
- term: Spell Points
  definition: A new magician's budget for starting spells, equal to the Perception step.
  rule: ED-28
- term: Spellcasting
  aliases: [Spellcasting Test, spell casting]
  definition: The talent tested to make a spell work, once its threads are woven.
  rule: ED-13
- term: Step
  aliases: [step dice, step number, action dice]
  definition: A rating that stands for a handful of dice. Step 8 is 2d6.
  rule: ED-P1
- term: Strain
  definition: Damage that a character takes from their own effort, as when reattuning on the fly.
  rule: ED-P14
- term: Success level
  aliases: [result level]
  definition: How well a test went, from Average through Good and Excellent to Extraordinary.
  rule: ED-P5
- term: Thread
  aliases: [spell thread]
  definition: A strand of magic that a spell needs before it can be cast. Weaving takes a round for each test.
  rule: ED-45
- term: Thread Weaving
  aliases: [threadweaving, Elementalism, Illusion, Nethermancy, Wizardry]
  definition: The talent that weaves threads and attunes spells. Each Discipline has its own.
  rule: ED-46
- term: Warping
  aliases: [Warping Test, warping damage]
  definition: The harm that polluted astral space does to someone who casts raw. It grows with the spell's Circle and the region.
  rule: ED-P20
- term: Willforce
  aliases: [will force, WF]
  definition: A talent, open from Fourth Circle, that takes the place of Willpower in Effect Tests.
  rule: ED-25
