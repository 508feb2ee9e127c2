name: Cutting Remark
summary: Say something true and unkind, and watch it draw blood.
school: logomancy
prerequisites:
  - { kind: skill, skill: casting, rank: 2 }
  - { kind: skill, skill: linguistics, rank: 1 }
difficulty: 3
speed: bonus
range: near
extent: One creature that understands you
duration: Instant
effect: "Tell the target one truth about itself that it would rather not hear. Thin cuts open in the shape of the
  words: roll the Damage Table, which armour does nothing to lessen. If the remark is false, nothing happens, and
  you learn that much. No truth cuts the same creature twice."
pool: { kind: damage, dice: 5, hit: 4, explode: 6 }
twist: The remark lands without a scratch, and the target at once knows an equally painful truth about you.
safety: You cut your tongue on it. Lose 2 HP and lisp for a Period.
safetyAt:
  moderate: Lose 2 more HP, and you cannot speak for a Turn.
  major: Lose 5 more HP, and you are mute for a day.
  dire: Lose 9 more HP, and the words scar across your lips.
prepared:
  text: You have had time to polish it.
  bonus: 0
  extraDice: 2
keywords: [insult, damage, attack, taunt, word, cut]
related:
  - agate/liars-ash
basis: stand-in
source:
  title: Grimoire's own Workings
licence: mit
