- term: Aether
  definition: The source from which spells draw their power, through a patron or through study.
  rule: IA-01
- term: Mana
  aliases: [Mana Cost, M.C., MC]
  definition: What a caster spends on spells. A spell's cost comes out of current Mana, and may not exceed the caster's maximum.
  rule: IA-17
- term: Overdraw
  aliases: [overcast, casting from Health]
  definition: Our word for casting with too little Mana. The pool empties, and each point short costs 2 Health.
  rule: IA-19
- term: Slow casting
  aliases: [slowing, slow cast]
  definition: Our word for taking longer to pay less. Each doubling of the casting time saves 1 Mana.
  rule: IA-20
- term: Casting Time
  aliases: [C.T., CT]
  definition: How long a spell takes to cast. The caster concentrates throughout, and any other action ruins the spell.
  rule: IA-22
- term: Modification
  aliases: [Mods, Mods.]
  definition: An optional change to a spell, paid for separately and normally declared as it is cast.
  rule: IA-45
- term: Arcanist
  aliases: [Aetherian, Arcanist level]
  definition: The spellcasting class, called the Aetherian in the 2023 edition. Its level widens a Portal's chance of
    opening on target.
  rule: IA-R1
- term: Arcane Power
  aliases: [Arcane Power proficiency, Aether proficiency]
  definition: The caster's proficiency with magic, from 2 at level 1 to 6 at level 17. It sets the number of dice in
    default damage.
  rule: IA-P7
- term: Spellcasting ability
  aliases: [casting ability]
  definition: Whichever of INT, WIS and CHA a caster uses for magic. It is added to spell damage and to the Arcane Save DR.
  rule: IA-P1
- term: Arcane Save DR
  aliases: [Save DR, Aether Save DR, spell save]
  definition:
    The total that a save against a caster's spell must meet. In the 2023 edition it is 5 + spellcasting ability
    + proficiency + class level.
  rule: IA-P6
- term: DR
  aliases: [difficulty]
  definition: The total that a check or a save must meet to succeed.
  rule: IA-P2
- term: Save
  aliases: [Fortitude, Reflex, Willpower, Fort., Ref., Will., saving throw]
  definition: A Fortitude, Reflex or Willpower roll to resist an effect. Where a spell lists several, the target picks one.
  rule: IA-P4
- term: Partial Success
  aliases: [partial]
  definition: A save that misses the Arcane Save DR by no more than the caster's proficiency. Many 2023 spells have a
    lesser effect on one.
  rule: IA-P6
- term: Advantage
  aliases: [disadvantage]
  definition:
    Advantage sets half the dice of a roll, rounded up, to their highest face, and disadvantage to their lowest.
    Two sources set them all.
  rule: IA-P5
- term: Default damage
  aliases: [Variable, scaled damage]
  definition: "What a spell deals when it lists no dice: a d6 for each point of Arcane Power proficiency, plus the
    spellcasting ability."
  rule: IA-30
- term: Final damage
  definition: The damage left once defences have been applied. A concentration save is rolled against double this figure.
  rule: IA-39
- term: R-DEF
  aliases: [RaDEF, ranged DEF, ranged defence, ranged defense]
  definition: The defence subtracted from a spell's damage, unless the spell says otherwise.
  rule: IA-31
- term: Natural Armor
  aliases: [natural armour]
  definition:
    A creature's own protection, apart from what it wears. Some spells are reduced only by this, and perhaps by
    a Helmet, Boots or Gauntlets.
  rule: IA-32
- term: Concentration
  aliases: [(C), concentrating]
  definition: The focus needed to finish a timed cast or keep up a tagged spell. Damage forces a Willpower save to hold it.
  rule: IA-38
- term: Attack of Opportunity
  aliases: [AoO, opportunity attack]
  definition: The attack that an enemy in melee range may make on a caster whose spell has a range other than Touch or Self.
  rule: IA-09
- term: Area of Effect
  aliases: [AoE, area]
  definition: "The space that a spell fills: a cone, cube, cylinder, line or sphere. Spheres are measured by diameter."
  rule: IA-47
- term: Point of origin
  aliases: [origin]
  definition: The spot from which an area spreads. It must be within range and line of sight.
  rule: IA-47
- term: Notable Effects
  aliases: [Efcs., effects]
  definition: The part of a spell's description that says what it does, including the result of a failed save.
  rule: IA-44
- term: Element
  aliases: [sub-element, pseudo-element, domain, Elm]
  definition: "The family of magic that a spell belongs to. The 2023 edition has six: Dark, Light, Magic, Soul, Space and Time."
  rule: IA-P15
- term: Glyph
  aliases: [spell trap, trap, rune]
  definition: A spell stored on a surface or small object as a trap. It lasts 6 days unless extra Mana is paid, and fires once.
  rule: IA-57
- term: Familiarity
  aliases: [Portal Familiarity]
  definition:
    How well a caster knows a Portal's destination, in five grades. It sets the chance of opening on target and
    the size of a miss.
  rule: IA-74
- term: Counterspell
  aliases: [counter]
  definition:
    A reaction that stops a spell costing no more than the Mana spent on it, and forces a Willpower save on the
    caster of a dearer one.
  rule: IA-P14
- term: Misfire
  aliases: [mishap, spell misfire]
  definition: An optional rule under which a spell goes wrong, and a d100 result takes the place of its effect.
  rule: IA-R42
- term: Quick rest
  aliases: [short rest]
  definition: About an hour's rest, which restores some Health and Mana. It helps at most twice between longer rests.
  rule: IA-P10
