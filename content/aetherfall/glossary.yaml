- term: Accumulation
  aliases: [Aetheric accumulation]
  definition: What a fired spell adds to the area's balance, from 1 at Weak to 4 at Spectacular. It helps later casting and hinders technology.
  rule: AF-15
- term: Backlash
  aliases: [burn]
  definition: A risk rolled after every cast, whether or not it fired. It burns the caster for 1d4 HP through any armour, and one time in four brings a wild effect.
  rule: AF-35
- term: Balance
  aliases: [area balance, Galvanic, zone, baseline]
  definition: How far an area leans towards magic (positive) or Galvanic technology (negative). Each point adds 2 to casting targets and takes 2 from a firearm's Reliability.
  rule: AF-P13
- term: Band
  aliases: [Wearied, Drained, Overwhelmed, Harmed, Maimed, Incapacitated]
  definition: A quarter of the EP or HP track. The four bands give 0, −10, −25 and −50 on rolls, and the two tracks' penalties add together.
  rule: AF-P4
- term: Casting target
  aliases: [target number, TN]
  definition: The highest d100 roll that fires a spell. It is (10 + PW) × skill level + 30, before modifiers.
  rule: AF-P2
- term: Concentration check
  aliases: [concentration, interruption]
  definition: A d100 roll against (PW + 4) × 10, made on taking damage in mid-cast. Failing it cancels the spell.
  rule: AF-62
- term: Count
  aliases: [timing track, casting time]
  definition: One step of the timing track used in combat. A spell resolves as many counts after it is declared as its casting time, plus 1 for each point of Hinder.
  rule: AF-02
- term: Exhaustion Points
  aliases: [EP, exhaustion]
  definition: The reserve that pays for spells. A caster has four bands of 7 + PW points.
  rule: AF-P3
- term: Hard cap
  aliases: [cap]
  definition: The highest tier that a casting target allows, even with a push. It is Standard up to 30, Strong up to 50 and Spectacular from 51.
  rule: AF-09
- term: Margin
  aliases: [margin of success]
  definition: The casting target minus the roll. It decides the tier.
  rule: AF-04
- term: Misfire
  aliases: [miscast, fumble]
  definition: A casting roll above the target. The spell goes wrong in its own way, and still costs its Weak exhaustion.
  rule: AF-69
- term: Overflow
  aliases: [exhaustion overflow]
  definition: Exhaustion that a caster has no EP left to pay. Half of it, rounded down, comes off their HP.
  rule: AF-67
- term: Push It
  aliases: [push, pushing]
  definition: Raising a fired spell by one tier after the roll. It costs half the rolled tier's exhaustion plus all of the new tier's, and doubles the new tier's chance of backlash.
  rule: AF-72
- term: Residue
  aliases: [aetheric residue]
  definition: The trace that a wild effect leaves until a long rest taken after its symptom ends. While it remains, the same effect escalates, and then becomes permanent.
  rule: AF-44
- term: Ritual
  aliases: [ritual spell]
  definition: A spell that takes minutes or hours, cannot be hurried and cannot be cast in combat.
  rule: AF-78
- term: Scholarly path
  aliases: [scholar, scholarly caster, spellbook]
  definition: Magic by study. A scholar rolls one d100, casts only the spells in their book, and may take any tier up to the one rolled.
  rule: AF-16
- term: Suppression
  aliases: [tier suppression, suppress]
  definition: A wild caster's limited power to lower a rolled tier, by one step at a target of 26 to 50 and by up to two from 51.
  rule: AF-29
- term: Tier
  aliases: [Weak, Standard, Strong, Spectacular]
  definition: How powerfully a spell fires. It is Weak at a margin of up to 10, Standard up to 30, Strong up to 50 and Spectacular beyond that.
  rule: AF-04
- term: Wild effect
  aliases: [wild effect table]
  definition: One of ten strange changes that can follow backlash, on either path. Each has a first, an escalated and a permanent form.
  rule: AF-43
- term: Wild path
  aliases: [wild caster, wild magic]
  definition: Magic by instinct. A wild caster adds 10 to the target, rolls two d100, keeps the one further from the target, and can cast anything in their schools.
  rule: AF-26

- term: Caster's Mark
  aliases: [glowing eyes]
  definition: Wild effect 1. The caster's eyes glow dimly for 1d4 hours, brightly for 1d4 days when it escalates, and in the end for life.
  rule: AF-48
- term: Thermal Flux
  definition: Wild effect 2. The temperature swings around the caster for some minutes. Escalated, things frost over or smoulder for 1d4 hours; permanent, the heat or cold can never be hidden.
  rule: AF-49
- term: Aetheric Ring
  aliases: [ringing]
  definition: Wild effect 3. The caster gives off a ringing that all nearby can hear. Escalated, Stealth is at −10 for 1d4 hours; permanent, the penalty stays and animals react.
  rule: AF-50
- term: Poltergeist
  definition: Wild effect 4. Small things float for a moment. Escalated, Conceal and delicate work are at −10 for 1d4 hours; permanent, Conceal stays at −10.
  rule: AF-51
- term: Sense Burn
  definition: Wild effect 5. Taste and smell go for 1d4 hours. Escalated, touch goes too and Awareness is at −10 for 1d4 days; permanent, AW falls by 1.
  rule: AF-52
- term: Tremors
  aliases: [shaking hands]
  definition: Wild effect 6. Fine motor tasks are at −10 for 10 minutes. Escalated, every roll based on PC is at −10 for 1d4 hours; permanent, PC falls by 1.
  rule: AF-53
- term: Veil Slip
  aliases: [hallucination]
  definition: Wild effect 7. The caster briefly sees what is not there. Escalated, AW checks are at −10 for 1d4 hours; permanent, AW falls by 1 and a few of the visions may be true.
  rule: AF-54
- term: Static Discharge
  definition: Wild effect 8. The caster's next touch gives a harmless shock. Escalated, Social is at −10 and technology glitches for 1d4 hours; permanent, tech skills stay at −10.
  rule: AF-55
- term: Voice Shift
  definition: Wild effect 9. The caster's voice sounds wrong for 1d4 hours. Escalated, Persuasion and Social are at −10 for 1d4 days; permanent, SP falls by 1 and Interrogation gains 10.
  rule: AF-56
- term: Bleed
  aliases: [nosebleed]
  definition: Wild effect 10. The caster's nose bleeds. Escalated, the ears bleed too and SP checks are at −10 for 1d4 hours; permanent, BR falls by 1.
  rule: AF-57
